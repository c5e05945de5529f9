import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client

from mnemo.admin.opening import open_store
from mnemo.server.connections import DurableConnections
from mnemo.store.tenant import Tenant
from tests.clock import set_time  # noqa: F401
from tests.server.clients import in_this_process
from tests.stories.organiser import Organiser


@pytest.fixture
def organiser(db):
    """The official client, over HTTP, to a server whose clock the test sets."""
    with (
        in_this_process(DurableConnections(Tenant(open_store(db)))) as url,
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(f"{url}/mcp", mode="legacy")) as client,
    ):
        yield Organiser(portal, client)
