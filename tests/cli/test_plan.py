import json

import pytest

from tests.service.full.events import case
from tests.support import brief, run


@pytest.fixture
def plan(tmp_path):
    def plan(fields, *arguments, encoding="utf-8"):
        file = tmp_path / "brief.json"
        file.write_text(json.dumps(fields, indent=2, ensure_ascii=False), encoding)
        return run("plan", file, *arguments)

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
