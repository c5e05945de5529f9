import pytest

from tests.sharing.site import Site


@pytest.fixture
def site(mnemo):
    """The store's live links, on a real HTTP server."""
    with Site.serving(mnemo) as opened:
        yield opened
