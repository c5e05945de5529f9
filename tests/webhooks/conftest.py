import pytest

from tests.receiver import receiving
from tests.support import ROOT
from tests.teams.rules.conftest import go_to_day, obey  # noqa: F401
from tests.warden.conftest import erase, store  # noqa: F401

# The key of the specification's own test vector.
SECRET = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"
PATH = "/hooks/Xk29secretpath"


@pytest.fixture
def chat(monkeypatch, store, mnemo):  # noqa: F811
    """The hook `team`, and the example's rules."""
    with receiving() as server:
        server.env = {"MNEMO_WEBHOOK_TEAM": server.url + PATH, "MNEMO_WEBHOOK_TEAM_SECRET": SECRET}
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        server.heard = lambda: [each.json["event"]["type"] for each in server.posts]
        store("rules", ROOT / "examples" / "webhooks")
        yield server
