"""Who is asking."""

from dataclasses import dataclass, field

from mnemo.errors import Forbidden
from mnemo.formats.edition import FileLimits
from mnemo.ledger.entry import TOKENLESS_ACTORS
from mnemo.planner.control import Control
from mnemo.records.roles import Role, reaches
from mnemo.service.folder import Folder
from mnemo.service.receipts import ReceiptKeeper, Receipts
from mnemo.service.semantics import Semantics
from mnemo.service.solving import SOLVER_SECONDS
from mnemo.store.tenant import Tenant

LOCAL, OPERATOR = TOKENLESS_ACTORS


@dataclass(frozen=True)
class Caller:
    """Set by the way in (the server, the command line, Python), never by an argument."""

    tenant: Tenant
    receipts: ReceiptKeeper
    actor: str = LOCAL
    solver_seconds: float = SOLVER_SECONDS
    control: Control = field(default_factory=Control)
    files: Folder | None = None
    semantics: Semantics = field(default_factory=Semantics)
    file_limits: FileLimits = field(default_factory=FileLimits)
    # Without a token, whoever reaches the store may do everything.
    role: Role | None = None
    # For `check_rules`: a write goes as far as the lock, and no further.
    is_rehearsing: bool = False
    # Other clients are served by this process, so long work takes turns or runs in another.
    shares_process: bool = False

    def require(self, needed: Role, tool: str) -> None:
        if self.role and not reaches(self.role, needed):
            raise Forbidden(
                f"{tool} needs the role {needed} or above, and this token's is {self.role}. Ask "
                "someone who has it.",
                role=self.role,
                needed=needed,
            )


def as_operator(tenant: Tenant) -> Caller:
    """Whoever runs `mnemo store`. They have no role to limit them, but rules still apply."""
    return Caller(tenant, Receipts(), OPERATOR)
