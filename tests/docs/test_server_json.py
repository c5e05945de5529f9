"""`server.json` keeps the registry's rules, and agrees with the package that it describes."""

import json
import re
import tomllib

import mnemo
from tests.support import ROOT

SERVER = json.loads((ROOT / "server.json").read_text("utf-8"))
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def test_its_name_and_description_fit_the_registry():
    assert re.fullmatch(r"[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+", SERVER["name"])
    assert len(SERVER["description"]) <= 100
    assert f"mcp-name: {SERVER['name']} " in (ROOT / PROJECT["readme"]).read_text("utf-8")


def test_it_names_this_release_and_one_of_its_commands():
    [package] = SERVER["packages"]
    assert SERVER["version"] == package["version"] == mnemo.__version__
    assert package["identifier"] == PROJECT["name"]
    assert package["identifier"] in PROJECT["scripts"]
