from contextlib import ExitStack

import pytest

from tests.server.teams import serving_a_team
from tests.sign_in.hosts import registered


@pytest.fixture(scope="package")
def _centres():
    with ExitStack() as stack:
        yield stack, {}


@pytest.fixture
def centre(_centres, database_kind, request, tmp_path_factory, monkeypatch):
    """One server for each kind of database, which the tests share."""
    stack, centres = _centres
    if database_kind not in centres:
        folder = tmp_path_factory.mktemp("sign-in")
        db = folder / "mnemo.db"
        if database_kind == "postgres":
            monkeypatch.setenv("XDG_DATA_HOME", str(folder))
            db = stack.enter_context(request.getfixturevalue("postgres").schemas.empty())
        centres[database_kind] = stack.enter_context(serving_a_team(db))
    return centres[database_kind]


@pytest.fixture
def host(centre):
    return registered(centre.url)


@pytest.fixture
def token(centre):
    return centre.token("Amina", "editor")
