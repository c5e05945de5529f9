import pytest

from tests.browser.stories.desk import Desk
from tests.clock import set_time  # noqa: F401


@pytest.fixture
def desk(visit, durable, mnemo, set_time):  # noqa: F811
    def desk(**look):
        return Desk(visit(durable, **look), mnemo, set_time).at("2027-01-04T12:00Z")

    return desk
