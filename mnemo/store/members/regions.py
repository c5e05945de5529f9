"""A tenant's home region, and the refusal of its text to a process that declares another.

A region is the operator's word. Nothing here finds out where a machine really is.
"""

import os
import re
from collections.abc import Mapping

from mnemo.common.validation import quote
from mnemo.errors import Forbidden, InvalidInput
from mnemo.store.db.database import Sql
from mnemo.store.schema import table_names

MAX_REGION = 32
# Names of settings. A token's is followed by its hash.
HOME, OF_A_TOKEN = "home_region", "token_region:"

_REGION = re.compile(rf"[a-z0-9][a-z0-9-]{{0,{MAX_REGION - 1}}}")


def checked(typed: object, what: str = "the region") -> str:
    if not (isinstance(typed, str) and _REGION.fullmatch(region := typed.strip().lower())):
        raise InvalidInput(
            f"{what} is {quote(typed)}; expected up to {MAX_REGION} letters, digits and hyphens, "
            "such as eu or ca-central."
        )
    return region


def declared() -> str | None:
    """Return the region in which this process says that it runs."""
    typed = os.environ.get("MNEMO_REGION", "").strip()
    return checked(typed, "MNEMO_REGION") if typed else None


def homes(sql: Sql, tenant: str | None = None) -> dict[str, str]:
    """Map tenants to their homes, in a store of any format."""
    query = "SELECT tenant, value FROM settings WHERE name = ? ORDER BY tenant"
    rows = sql.execute(query, (HOME,)).fetchall() if "settings" in table_names(sql) else []
    return {name: home for name, home in rows if tenant in (None, name)}


def set_home(sql: Sql, tenant: str, home: str | None) -> None:
    sql.execute("DELETE FROM settings WHERE tenant = ? AND name = ?", (tenant, HOME))
    if home is not None:
        sql.execute("INSERT INTO settings VALUES (?, ?, ?)", (tenant, HOME, home))


def is_here(sql: Sql, tenant: str) -> bool:
    """A process that declares no region is taken to be where the store is."""
    here = declared()
    return here is None or homes(sql, tenant).get(tenant, here) == here


def require_here(sql: Sql, tenant: str | None) -> None:
    """Refuse if this process declares a region that is not the tenant's home, or any tenant's."""
    if declared():
        require_homes(homes(sql, tenant), is_one=tenant is not None)


def require_homes(found: Mapping[str, str], *, is_one: bool = True) -> None:
    here = declared()
    for tenant, home in found.items():
        if here not in (None, home):
            others = "" if is_one else " Take the other tenants one by one, with --tenant."
            raise Forbidden(
                f"the tenant {quote(tenant)} has its home in the region {home}, and this Mnemo "
                f"declares {here} (MNEMO_REGION), so it refuses that tenant's text.{others}",
                home=home,
                region=here,
            )


def require_arrival(coming: Mapping[str, str], known: Mapping[str, str], *, is_one: bool) -> None:
    """Check the homes of a copy's tenants, against those that the receiving store knows.

    A store that does not have a tenant's home yet may be anywhere, so it must say where it is.
    """
    require_homes(coming, is_one=is_one)
    require_homes(known, is_one=is_one)
    for tenant, home in coming.items():
        if known.get(tenant, home) != home:
            raise Forbidden(
                f"this copy of the tenant {quote(tenant)} has its home in the region {home}, and "
                f"the store's has it in {known[tenant]}. Put it in a new --db, in {home}.",
                home=home,
            )
        if tenant not in known and declared() is None:
            raise Forbidden(
                f"the tenant {quote(tenant)} has its home in the region {home}. If this store is "
                f"there, say so: set MNEMO_REGION={home}, and run this again.",
                home=home,
            )
