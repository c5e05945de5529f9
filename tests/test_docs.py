"""The manual's examples run, and it names everything that the product has."""

import re
import subprocess
import sys

import pytest
import typer

import mnemo as package
from mnemo.cli import app
from mnemo.server.tools import TOOLS
from tests.support import PATIENCE_SECONDS, ROOT, ready_plan, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)


def run_example(page):
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    namespace = {}
    exec(code, namespace)
    return namespace


def commands(command, name):
    yield name, command
    for word, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{name} {word}")


def test_the_readmes_example(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run_example("README.md")
    assert "11:00–11:45  Group 2, 6 people" in capsys.readouterr().out


def test_the_example_of_a_revocation(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run_example("docs/accountability.md")
    assert capsys.readouterr().out.endswith("Do not rely on it.\nemail:agency\n")


def test_the_example_of_a_confirmation(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run_example("docs/trust.md")
    assert capsys.readouterr().out.split() == ["unverified", "corroborated"]


def test_an_export_can_be_checked_without_mnemo(mnemo, db, tmp_path, monkeypatch):
    mnemo.export_workshop(ready_plan(mnemo, title="Été")[1])
    run("store", "export", tmp_path / "ledger.jsonl", "--db", db)
    monkeypatch.chdir(tmp_path)
    assert len(run_example("docs/format.md")["entries"]) == 2


def test_the_story_in_examples():
    told = subprocess.check_output(
        [sys.executable, "-X", "utf8", ROOT / "examples" / "stale_plan.py"],
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )
    assert "still sends 12 people" in told
    assert "refused. VersionConflict" in told
    assert "11:00–11:45" in told


@pytest.mark.parametrize("name", TOOLS)
def test_every_tool_is_documented_with_its_arguments(name):
    [arguments] = re.findall(rf"^\| `{name}\((.*)\)` \|", MANUAL, re.MULTILINE)
    assert set(re.findall(r"\w+", arguments)) == set(TOOLS[name].request.model_fields)


def test_every_command_option_and_error_is_documented():
    names = [error.__name__ for error in package.MnemoError.__subclasses__()]
    assert set(names) < set(package.__all__)
    for name, command in commands(typer.main.get_command(app), "mnemo"):
        names += [name, *(o for p in command.params for o in p.opts if o.startswith("--"))]
    assert [name for name in names if name not in MANUAL] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
