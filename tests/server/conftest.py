import pytest

from tests.support import serving


@pytest.fixture(scope="package")
def durable(tmp_path_factory):
    with serving("--db", tmp_path_factory.mktemp("durable") / "mnemo.db") as server:
        yield server.url


@pytest.fixture(scope="package")
def demo():
    with serving("--demo") as server:
        yield server.url
