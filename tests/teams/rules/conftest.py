import tempfile
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import yaml

from mnemo import clock
from tests.support import ROOT
from tests.warden.conftest import erase, store  # noqa: F401

START = datetime.fromisoformat("2026-01-05T12:00Z")


@pytest.fixture(autouse=True)
def go_to_day(monkeypatch):
    def go_to_day(day):
        monkeypatch.setattr(clock, "now", lambda: START + timedelta(days=day))

    go_to_day(0)
    return go_to_day


@pytest.fixture
def obey(store, tmp_path):  # noqa: F811
    """Record rules with the command. Each is a mapping, or the name of an example."""

    def obey(*rules, tenant="default"):
        folder = Path(tempfile.mkdtemp(dir=tmp_path))
        for number, rule in enumerate(rules):
            example = ROOT / "examples" / "rules" / f"{rule}.yaml"
            text = example.read_text("utf-8") if isinstance(rule, str) else yaml.safe_dump(rule)
            (folder / f"{number}.yml").write_text(text, "utf-8")
        return store("rules", folder, "--tenant", tenant)

    return obey


@pytest.fixture
def backups(tmp_path):
    return lambda: sorted(tmp_path.rglob("*.backup-*.db"))
