"""Who is asking."""

from dataclasses import dataclass

from mnemo.service.receipts import Receipts
from mnemo.store.tenant import Tenant

LOCAL = "local"
OPERATOR = "operator"


@dataclass(frozen=True)
class Caller:
    """Set by the way in (the server, the command line, Python), never by an argument."""

    tenant: Tenant
    receipts: Receipts
    actor: str = LOCAL
