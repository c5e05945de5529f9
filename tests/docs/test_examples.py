"""Every fenced block of the manual is tried, by its language.

    python           is run, and must print what PRINTS says
    sh               each command is run, unless shell.NOT_RUN says why it cannot be
    json             is given to the part of Mnemo that reads it; an unknown shape fails
    yaml             is loaded as a rule
    text             is output or notation, and is not tried

Any other language fails. Files and ids that an example takes for granted go in stage.py. A server
is set up and stops before it serves, and of `make` targets only `run` is more than looked up.
"""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import anyio
import pytest
from mcp import Client

from mnemo import Mnemo
from mnemo.model.event.schemas import parse_structured
from tests.docs.pages import blocks
from tests.docs.shell import NOT_RUN, SCRIPTS_NOT_RUN, commands_of, run_script
from tests.docs.stage import STORE, Stage, mnemo_says
from tests.members import member
from tests.server.clients import over_stdio, prepare, succeed
from tests.support import PATIENCE_SECONDS, ROOT, SOURCES

# By a phrase that only that example has.
PRINTS = {
    "except VersionConflict": "11:00–11:45  Group 2, 6 people",
    "except Revoked": "Do not rely on it.\nemail:agency\n",
    "Mcp-Name: recall": '"content":"It has 12 seats."',
}


def each(*languages):
    return pytest.mark.parametrize("block", blocks(*languages), ids=str)


@pytest.fixture
def stage(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own = {"MNEMO_DB": str(tmp_path / STORE), "XDG_DATA_HOME": str(tmp_path)}
    with patch.dict(os.environ, own), ExitStack() as exits:
        yield Stage(request.getfixturevalue, exits)


def expected_of(block):
    return next((text for phrase, text in PRINTS.items() if phrase in block.text), "")


def test_every_block_is_of_a_known_language():
    known = ("python", "sh", "json", "yaml", "text")
    assert [str(block) for block in blocks() if block.language not in known] == []


def test_no_exception_or_expectation_outlives_its_example():
    commands = [command for block in blocks("sh") for command in commands_of(block.text)]
    for start in NOT_RUN | SCRIPTS_NOT_RUN:
        assert any(command.startswith(start) for command in commands), start
    for phrase in PRINTS:
        assert sum(phrase in block.text for block in blocks("python", "sh")) == 1, phrase


@each("python")
def test_python_runs(block, stage, capsys):
    assert expected_of(block) or "assert " in block.text, "say in PRINTS what it prints"
    exec(stage.set_for(block.text), {})
    assert expected_of(block) in capsys.readouterr().out


@each("sh")
def test_commands_succeed(block, stage):
    assert expected_of(block) in run_script(stage.set_for(block.text))


@each("yaml")
def test_yaml_is_a_rule(block, stage):
    Path("rules").mkdir()
    Path("rules/example.yaml").write_text(stage.set_for(block.text), "utf-8")
    mnemo_says("store", "rules", "rules")
    with Mnemo(STORE) as mnemo:
        [rule] = mnemo.check_rules().rules
    assert f"name: {rule.name}" in block.text


@each("json")
def test_json_is_accepted(block, mnemo, tmp_path):
    match json.loads(block.text):
        case {"schema": _}:
            parse_structured(block.text)
        case {"status": "proposed"} as reply:
            real = member(mnemo, "act_1", "contributor").remember("A", "B", SOURCES).model_dump()
            assert (reply | {"proposal_id": real["proposal_id"]}).items() <= real.items()
        case {"activities": _} as edits:
            brief = mnemo.remember("Brief", mnemo.workshop_template().brief, SOURCES)
            assert mnemo.correct(brief.memory_id, 1, source_refs=SOURCES, patch=edits).changes
        case {"label": _, "arguments": _} as option:
            table = "Date,Title,Minutes\n03/04/2999,Bees,30"
            [question] = mnemo.import_file(text=table, dry_run=True).questions
            assert option in [each.model_dump() for each in question.options]
        case {"Pupil": _} as columns:
            table = (
                "Id,Pupil,Will you attend the gala?,A,B,C,D,E,F,G,H\n1,Ann Lee,No,1,2,3,4,5,6,7,8"
            )
            read = mnemo.import_file(text=table, columns=columns, dry_run=True)
            assert [(p.name, p.choices[0]) for p in read.roster.people] == [("Ann Lee", "H")]
        case {"mcpServers": {"mnemo": {"args": ["serve", "--stdio", *options]}}}:
            options = [str(tmp_path) if each.startswith("/path/to") else each for each in options]
            saved = anyio.run(export_over_stdio, *options, "--db", tmp_path / "desktop.db")
            assert Path(saved["path"]).parent == tmp_path
        case _:
            pytest.fail("say here what reads JSON of this shape")


async def export_over_stdio(*options):
    async with Client(over_stdio(*options, "--model", "none"), mode="legacy") as client:
        return await succeed(client, "export_workshop", plan_id=await prepare(client))


def test_the_story_in_examples():
    told = subprocess.check_output(
        [sys.executable, "-X", "utf8", ROOT / "examples" / "stale_plan.py"],
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )
    assert "still sends 12 people" in told
    assert "refused. VersionConflict" in told
    assert "11:00–11:45" in told
