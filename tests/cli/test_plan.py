import json
import subprocess

import pytest

from mnemo.cli import app, main
from mnemo.exports.formats.registry import FORMATS, format_of
from tests.events import case
from tests.exports.files import shown
from tests.support import ROOT, brief, command, run


@pytest.fixture
def plan(tmp_path, capsys, monkeypatch):
    """In this process: starting another takes longer than any of these plans."""

    def plan(fields, *arguments, encoding="utf-8"):
        file = tmp_path / "brief.json"
        file.write_text(json.dumps(fields, indent=2, ensure_ascii=False), encoding)
        monkeypatch.setattr("sys.argv", ["mnemo", "plan", *map(str, (file, *arguments))])
        with pytest.raises(SystemExit) as exited:
            main()
        return subprocess.CompletedProcess(arguments, exited.value.code, *capsys.readouterr())

    return plan


def test_a_ready_plan_is_printed_as_a_draft(plan):
    done = plan(brief(capacity=6), "--strategy", "split", "--format", "text")
    assert done.returncode == 0
    assert done.stdout.startswith("DRAFT WORKSHOP PLAN\n")
    assert "11:00–11:45" in done.stdout
    assert "Decision" not in done.stdout


def test_a_decision_shows_its_options_and_how_to_choose(plan):
    done = plan(brief(capacity=6, end="11:00"))
    assert done.returncode == 1
    assert "Not possible. This takes 105 minutes" in done.stdout
    assert "6 placed, 6 waiting, 45 of 60 minutes" in done.stdout
    assert done.stderr.strip() == "Choose with --strategy limit."


def test_json_has_the_fields_of_a_preview():
    done = run("plan", "-", "--json", stdin=json.dumps(brief(end="10:30")))
    assert (done.returncode, json.loads(done.stdout)["status"]) == (1, "blocked")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_gives_the_same_plan(plan, encoding):
    done = plan(brief(title="Cœur d’été"), "--language", "fr", encoding=encoding)
    assert done.stdout.startswith("BROUILLON DE PLAN D’ATELIER\nCœur d’été\n")


def test_bad_input_exits_2_with_its_cause(plan, tmp_path):
    for done, cause in [
        (plan(brief(capacity=True)), "capacity is true"),
        (run("plan", tmp_path / "absent.json"), "No such file"),
        (run("plan", "-", stdin=""), "empty"),
    ]:
        assert (done.returncode, done.stdout) == (2, "")
        assert done.stderr.startswith("InvalidInput: ")
        assert cause in done.stderr


def test_an_error_is_json_too_when_json_is_asked_for(plan):
    error = json.loads(plan(brief(capacity=0), "--json").stdout)["error"]
    assert error["problems"][0]["field"] == "capacity"


def test_a_full_brief_is_drafted_if_it_links_to_nothing(plan):
    rotation = case("rotation")
    assert "13:55–14:15  Wrap-up · Main hall · 60 people" in plan(rotation).stdout
    short = rotation | {"days": [rotation["days"][0] | {"end": "14:00"}]}
    assert plan(short).stderr.strip() == "Choose with --strategy extend."
    linked = plan(rotation | {"resources": rotation["resources"] | {"hall": "mem_1"}})
    assert (linked.returncode, "resources.hall links to a memory" in linked.stderr) == (2, True)


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_is_written_and_marked_as_a_draft(tmp_path, format):
    (source := tmp_path / "brief.json").write_text(json.dumps(brief()))
    app(["plan", str(source), "--format", format, "-o", str(tmp_path)], standalone_mode=False)
    [file] = tmp_path.glob("planning-workshop-2026-11-06-draft.*")
    text = shown(file.read_bytes(), format)
    assert ("draft" in text.lower(), "dec_" in text) == (True, False)
    assert format_of(file.name.upper()) == format


def test_the_format_follows_the_name_of_the_output(plan, tmp_path):
    file = tmp_path / "group.pdf"
    done = plan(brief(capacity=6), "--strategy", "split", "--audience", "group:2", "-o", file)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", f"Wrote {file}\n")
    assert "11:00–11:45" in shown(file.read_bytes(), "pdf")


def test_standard_output_gets_the_files_bytes_or_nothing():
    def piped(fields):
        arguments = command("plan", "-", "--format", "xlsx")
        stdin = json.dumps(fields).encode()
        return subprocess.run(arguments, cwd=ROOT, input=stdin, capture_output=True)

    assert "Planning workshop" in shown(piped(brief()).stdout, "xlsx")
    undecided = piped(brief(capacity=6))
    assert (undecided.returncode, undecided.stdout) == (1, b"")
    assert b"A DECISION IS NEEDED" in undecided.stderr


def test_an_output_that_cannot_be_written_is_bad_input(plan, tmp_path):
    for output, cause in [("brief.json", "the brief itself"), ("no/plan.csv", "No such file")]:
        done = plan(brief(), "--output", tmp_path / output)
        assert (done.returncode, cause in done.stderr) == (2, True)
    assert json.loads((tmp_path / "brief.json").read_text()) == brief()
