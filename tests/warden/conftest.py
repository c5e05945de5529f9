import pytest
from typer.testing import CliRunner

from mnemo.cli import app
from tests.clock import set_time  # noqa: F401
from tests.support import verified


@pytest.fixture
def store(db):
    """Run `mnemo store …` in this process, and return what it printed. Its errors are raised."""

    def store(*arguments, db=db, exits=0):
        words = ["store", *map(str, arguments), "--db", str(db)]
        done = CliRunner().invoke(app, words, catch_exceptions=False)
        assert done.exit_code == exits, done.output
        return done.output

    return store


@pytest.fixture
def erase(store, db):
    """Erase without being asked, and check that the store is still whole."""

    def erase(subject, person=None, *more, reason="Asked by post"):
        who = ("--person", person) if person else ()
        said = store("erase", subject, "--reason", reason, "--yes", *who, *more)
        report = verified(db)
        assert report.ok, report.note
        return said

    return erase
