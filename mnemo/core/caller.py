"""`Caller`: who makes a call, in which tenant, and with what role and limits."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mnemo.common.limits import SOLVER_SECONDS, FileLimits
from mnemo.common.progress import Control
from mnemo.core.receipts.local import ReceiptKeeper
from mnemo.core.shared_folder import Folder
from mnemo.errors import Forbidden
from mnemo.ledger.entry import TOKENLESS_ACTORS
from mnemo.model.entries.release import ChosenIn
from mnemo.model.entries.roles import Role, reaches
from mnemo.semantic.background import Semantics
from mnemo.store.tenant import Tenant

LOCAL, OPERATOR = TOKENLESS_ACTORS


class RuleActions(NamedTuple):
    """The actions that a rule can ask for outside the write lock. Higher layers supply them."""

    back_up: Callable[[Tenant, str, str], None]
    refresh_mirror: Callable[[Tenant], list[str]]
    # A server leaves them in the outbox, for a thread that the demo never starts.
    send_webhooks: Callable[[Tenant], list[str]] = lambda _tenant: []


class LinkOrigin(NamedTuple):
    """Where live links are opened, and when printed sheets carry theirs as a QR code."""

    url: str = "http://127.0.0.1:8799"
    is_local: bool = True
    prints: Literal["never", "once_shared", "always"] = "never"


@dataclass(frozen=True)
class Caller:
    """The context of one call.

    The server, the command line or the Python API sets it, never an argument.
    """

    tenant: Tenant
    receipts: ReceiptKeeper
    actor: str = LOCAL
    # With no default, no entry point can skip a rule's backup.
    actions: RuleActions = field(kw_only=True)
    solver_seconds: float = SOLVER_SECONDS
    control: Control = field(default_factory=Control)
    files: Folder | None = None
    semantics: Semantics = field(default_factory=Semantics)
    file_limits: FileLimits = field(default_factory=FileLimits)
    # Without a token, whoever reaches the store may do everything.
    role: Role | None = None
    # For `check_rules`: a write goes as far as the lock, and no further.
    is_dry_run: bool = False
    # Other clients are served by this process, so long work is queued or runs in another.
    shares_process: bool = False
    # Never in the demo, whatever the environment says.
    may_send_mail: bool = False
    link_origin: LinkOrigin = field(default_factory=LinkOrigin)
    # Is given the handle of a newly shared event, so that a demo can find its store again.
    on_share: Callable[[str], object] = lambda _handle: None
    # Set if the call comes from a person's own click or answer, and not from a model.
    chosen_in: ChosenIn | None = None

    def require(self, needed: Role, tool: str) -> None:
        if self.role and not reaches(self.role, needed):
            raise Forbidden(
                f"{tool} needs the role {needed} or above, and this token's is {self.role}. Ask "
                "someone who has it.",
                role=self.role,
                needed=needed,
            )
