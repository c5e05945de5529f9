import json

import pytest

from tests.receiver import completion, receiving
from tests.teams.rules.conftest import go_to_day, obey  # noqa: F401
from tests.warden.conftest import erase, store  # noqa: F401


@pytest.fixture
def llm():
    with receiving() as server:
        server.asked = lambda: [
            each.json["messages"][1]["content"]
            for each in server.posts
            if "verdict" in json.dumps(each.json["response_format"])
        ]
        yield server


@pytest.fixture
def maintain(store, llm):  # noqa: F811
    """Run the command against a model that always gives this answer."""

    def maintain(*options, exits=0, raw=None, **answer):
        if raw or answer:
            llm.answer = lambda _: completion(raw or json.dumps(answer))
        return store("maintain", "--endpoint", llm.url, "--llm", "tiny", *options, exits=exits)

    return maintain
