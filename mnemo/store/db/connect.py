"""Open the SQLite or PostgreSQL database at an address, without looking at its contents."""

from mnemo.errors import StoreUnavailable
from mnemo.store.db.address import Address, ServerUrl
from mnemo.store.db.database import BUSY_TIMEOUT_SECONDS, Access, Database
from mnemo.store.db.sqlite import SqliteDatabase


def connect(
    address: Address, access: Access, busy_timeout: float = BUSY_TIMEOUT_SECONDS
) -> Database:
    if not isinstance(address, ServerUrl):
        return SqliteDatabase(address, access, busy_timeout)
    try:
        from mnemo.store.db.postgres.database import PostgresDatabase
    except ImportError as error:
        raise StoreUnavailable(
            "PostgreSQL needs a driver that is not installed. With uv, install Mnemo again as "
            '"mnemo-workshop[postgres] @ git+URL", from the same URL. In a checkout, run '
            "`pip install '.[postgres]'`."
        ) from error
    return PostgresDatabase(address, access, busy_timeout)
