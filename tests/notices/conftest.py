import pytest

from tests.clock import set_time  # noqa: F401
from tests.notices.post_office import post_office  # noqa: F401
from tests.notices.school import School
from tests.teams.rules.conftest import obey  # noqa: F401
from tests.warden.conftest import erase, store  # noqa: F401


@pytest.fixture
def school(mnemo, set_time):  # noqa: F811
    set_time("2027-03-01T08:00Z")
    return School(mnemo)
