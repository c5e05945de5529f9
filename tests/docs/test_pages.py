"""The manual names everything that the product has, and its links lead somewhere."""

import re

import pytest
import typer

import mnemo as package
from mnemo.cli import app
from tests.docs import tool_reference
from tests.docs.pages import PAGES, README, blocks, prose
from tests.support import ROOT

MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)


def commands(command, name):
    yield name, command
    for word, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{name} {word}")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_reference_of_the_tools_is_up_to_date():
    assert tool_reference.PAGE.read_text("utf-8") == tool_reference.reference(), "run `make docs`"


def test_every_command_option_and_error_is_documented():
    names = [error.__name__ for error in package.MnemoError.__subclasses__()]
    assert set(names) < set(package.__all__)
    for name, command in commands(typer.main.get_command(app), "mnemo"):
        names += [name, *(o for p in command.params for o in p.opts if o.startswith("--"))]
    assert [name for name in names if name not in MANUAL] == []


def test_every_make_target_that_is_named_exists():
    makefile = (ROOT / "Makefile").read_text("utf-8")
    named = set(re.findall(r"`make ([a-z][\w-]*)", MANUAL))
    assert {target for target in named if f"\n{target}:" not in makefile} == set()


def test_the_readme_lists_every_page():
    _, contents = prose(README).split("## Manual")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in contents] == []


def test_ci_runs_the_readmes_test_command():
    assert "make test" in blocks("sh")[0].text
    assert re.search(r"^make .*\btest\b", (ROOT / ".ci" / "run").read_text("utf-8"), re.MULTILINE)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
