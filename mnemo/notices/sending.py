"""Send letters through the outbox: claim a row, talk to the mail server, record the outcome.

No lock is held while the server is spoken to. A process that dies in between leaves a claim, which
is later shown as unknown and never repeated unless the organiser asks.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import closing

from mnemo import clock
from mnemo.core.caller import Caller
from mnemo.errors import VersionConflict
from mnemo.notices.mail_server import MailServer
from mnemo.notices.messages import ALL, Letter
from mnemo.notices.mime import Writer
from mnemo.notices.smtp import Courier
from mnemo.store.log import Log
from mnemo.store.members import outbox
from mnemo.store.members.outbox import Delivery

# Clients give up on a longer call. The next one goes on from there.
SECONDS_FOR_A_CALL = 25.0
_MAX_BROKEN_IN_A_ROW = 3


class Sender:
    """`gate` raises unless the release still stands. It was last asked about the log `read`."""

    def __init__(
        self, caller: Caller, writer: Writer, read: Log, gate: Callable[[Log], object]
    ) -> None:
        self._caller, self._writer, self._gate = caller, writer, gate
        self._tip, self._erased = read.tip, len(read.erased_positions())
        self.ran_out_of_time = False

    def send(self, letters: Sequence[Letter], server: MailServer) -> None:
        caller, broken = self._caller, 0
        deadline = time.monotonic() + SECONDS_FOR_A_CALL
        with closing(Courier(server)) as courier:
            for done, letter in enumerate(letters):
                is_late = caller.shares_process and done > 0 and time.monotonic() > deadline
                if is_late or caller.control.stopped:
                    self.ran_out_of_time = is_late
                    return
                caller.control.report(done, len(letters), "messages")
                message, claim = self._writer.mail(letter, server), self._attempt(letter)
                if not self._claim(claim):
                    continue
                outcome = courier.deliver(letter.recipient.address or "", message)
                with caller.tenant.database.write_aside(caller.tenant.name) as sql:
                    ended = {**outcome._asdict(), "at": clock.timestamp()}
                    outbox.settle(sql, claim._replace(**ended))
                broken = broken + 1 if outcome.cause in ("cut_off", "no_answer") else 0
                if outcome.is_about_the_server or broken == _MAX_BROKEN_IN_A_ROW:
                    return

    def note_known_to_all(self, release: int) -> None:
        """Keep the organiser's word that everybody had that release. A later one replaces it."""
        self._claim(self._row(ALL, release, attempts=release)._replace(state="sent"))

    def _attempt(self, letter: Letter) -> Delivery:
        last = letter.delivery
        return self._row(letter.digest, letter.since, attempts=last.attempts + 1 if last else 1)

    def _row(self, recipient: str, since: int, attempts: int) -> Delivery:
        stamp = self._writer.document.stamp
        assert stamp is not None
        return Delivery(
            tenant=self._caller.tenant.name,
            brief=stamp.brief.memory_id,
            decision=stamp.decision_id,
            recipient=recipient,
            release=stamp.release,
            since=since,
            state="sending",
            attempts=attempts,
            cause="",
            at=clock.timestamp(),
        )

    def _claim(self, delivery: Delivery) -> bool:
        """Pass the gate and take the row in one transaction, so that no change comes between."""
        tenant = self._caller.tenant
        with tenant.database.write(tenant.name) as sql:
            log = Log(sql, tenant.name)
            if log.tip != self._tip:
                self._gate(log)
                if len(log.erased_positions()) != self._erased:
                    raise VersionConflict(
                        "something was erased while the notices were going out. Send them again: "
                        "those already sent are not repeated.",
                        conflicts=[],
                    )
                self._tip = log.tip
            return outbox.put(sql, delivery)
