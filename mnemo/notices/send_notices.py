"""`send_notices`: show a release's messages, give them as drafts, or send them."""

from base64 import b64encode
from collections import Counter
from dataclasses import replace
from datetime import datetime
from typing import Annotated

from pydantic import Field

from mnemo import clock
from mnemo.common.validation import FAIL_FAST, Between, Input, Record, sized
from mnemo.core.arguments import Handle, Offset, ReplyLanguage
from mnemo.core.caller import Caller
from mnemo.core.queries.decision_ids import Since, find_release, number_of
from mnemo.core.queries.releases import Released
from mnemo.core.rules.book import in_force
from mnemo.core.tool import tool
from mnemo.core.writes.submit import consult
from mnemo.describe.document import PlanDocument
from mnemo.errors import Forbidden, InvalidInput
from mnemo.exports import reprint
from mnemo.exports.export_workshop import Export, save
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.roster import MAX_PEOPLE
from mnemo.notices import mail_server
from mnemo.notices.messages import Letter, MessageState, letters_for
from mnemo.notices.mime import Writer
from mnemo.notices.selection import addressed_to
from mnemo.notices.sending import Sender
from mnemo.planning.documents import Archive, document_of
from mnemo.sharing.addresses import live_links
from mnemo.store.log import Log
from mnemo.store.members import outbox


class SendNotices(Input):
    decision_id: Handle = Field(description="The workshop's latest release.")
    audiences: Annotated[list[Handle], FAIL_FAST, sized(1, MAX_PEOPLE)] | None = Field(
        default=None,
        description="Only these: names, or `person:ID`, `group:NAME`, `room:KEY`, `session:ID`, "
        "`waiting_list`. Never an e-mail address.",
    )
    since: Since = Field(
        default=None,
        description="The release that people already have, by decision id or number. Absent: the "
        "last one mailed to each person; with no mail server, the last one that differed.",
    )
    send: bool = Field(default=False, description="Send those that are `pending` or `failed`.")
    resend_unknown: bool = Field(
        default=False, description="With `send`: also those that may have arrived already."
    )
    drafts: bool = Field(default=False, description="Also give a zip file of .eml drafts.")
    language: ReplyLanguage = "en"
    limit: Annotated[int, Between(1, MAX_PEOPLE)] | None = Field(
        default=None, description="How many messages to show. `send` and `drafts` cover them all."
    )
    offset: Offset = 0


class Message(Record):
    audiences: list[str]
    name: str
    recipients: list[str] = Field(description="Their address, if they have one.")
    subject: str
    text: str
    since_release: int
    state: MessageState
    sent: bool = Field(description="The mail server accepted it.")
    at: str | None = Field(default=None, description="The time of the last attempt.")
    problem: str | None = None


class Drafts(Record):
    filename: str
    content_type: str
    export_base64: str
    path: str | None


class Notices(Record):
    decision_id: str
    release: int
    can_send: bool = Field(description="Whether a mail server is set up.")
    sender: str | None
    counts: dict[str, int] = Field(description="Of all the messages, by state.")
    unfinished: bool = Field(description="Time ran out: call again to send the others.")
    messages: list[Message]
    next_offset: int | None = None
    drafts: Drafts | None = None
    notice: str
    warnings: list[str] = []


@tool(
    "Tell people what changed",
    role="editor",
    keeps_state=True,
    reaches_out=True,
    is_irreversible=True,
    saves_files=True,
    description="One message for each person whom a release concerns, with its `state`. Call it "
    "first without `send`, which sends nothing, and show the organiser who would get what. Set "
    "`send` only on their word: mail cannot be recalled. Each gets their own calendar file. "
    "Calling again never repeats a message that was `sent`. One that is `unknown` may have "
    "arrived: ask before `resend_unknown`. Those with `no_address`, and all if `can_send` is "
    "false, are the organiser's to pass on. On VersionConflict, release the plan again first.",
)
def send_notices(caller: Caller, request: SendNotices) -> Notices:
    say = Phrasebook(request.language, "notices")
    server = mail_server.configured() if caller.may_send_mail else None
    if request.send and server is None:
        raise _cannot_send(caller)
    with caller.tenant.read() as log:
        released = find_release(log, request.decision_id)
        reprint.admit(log, released)
        document = _document(log, caller, request, released)
        writer = Writer(document, live_links(caller, document))
        sender = Sender(caller, writer, log, lambda now: reprint.admit(now, released))
    letters = _letters(caller, request, document, by_mail=server is not None)
    warnings = _ask_the_rules(caller, request, released, letters)
    if request.send and server:
        if document.since and request.audiences is None:
            sender.note_known_to_all(document.since)
        wanted = (
            ("pending", "failed", "unknown") if request.resend_unknown else ("pending", "failed")
        )
        now = clock.now()
        sender.send([e for state in wanted for e in letters if e.state(now) == state], server)
        letters = _letters(caller, request, document, by_mail=True)
    drafts, now = None, clock.now()
    if request.drafts:
        file = writer.drafts(each for each in letters if each.state(now) not in ("sent", "sending"))
        path, unsaved = save(caller, file, document.say)
        content, warnings = b64encode(file.data).decode(), [*warnings, *unsaved]
        drafts = Drafts(
            filename=file.filename, content_type=file.content_type, export_base64=content, path=path
        )
    end = request.offset + (request.limit or len(letters))
    counts = Counter[str](each.state(now) for each in letters)
    return Notices(
        decision_id=released.decision_id,
        release=released.release.release,
        can_send=server is not None,
        sender=server.sender if server else None,
        counts=counts,
        unfinished=sender.ran_out_of_time,
        messages=[_message(each, writer, now, say) for each in letters[request.offset : end]],
        next_offset=end if end < len(letters) else None,
        drafts=drafts,
        notice=_summary(counts, say, can_send=server is not None),
        warnings=warnings,
    )


def _cannot_send(caller: Caller) -> Forbidden | InvalidInput:
    instead = "Nothing was sent. Leave out `send`, and pass on the messages or their `drafts`."
    if not caller.may_send_mail:
        return Forbidden(f"the demo never sends mail. {instead}")
    return InvalidInput(f"no mail server is set up: see MNEMO_SMTP and MNEMO_MAIL_FROM. {instead}")


def _document(log: Log, caller: Caller, request: SendNotices, released: Released) -> PlanDocument:
    say, release = Phrasebook(request.language), released.release
    since = number_of(log, request.since, release.brief, release.release)
    document = replace(document_of(log, release, say), since=since, limits=caller.file_limits)
    released_at = log.first_record(released.entry).at
    return Archive(caller.tenant, say).recorded(document, released, released_at)


def _letters(
    caller: Caller, request: SendNotices, document: PlanDocument, *, by_mail: bool
) -> list[Letter]:
    assert document.stamp is not None
    with caller.tenant.read() as log:
        rows = outbox.of_event(log.sql, log.tenant, document.stamp.brief.memory_id)
        # A restore can take a release away, and give its number to another.
        lost = {id_ for id_ in {row.decision for row in rows} if log.latest(id_) is None}
    letters = letters_for(document, [r for r in rows if r.decision not in lost], by_mail=by_mail)
    return addressed_to(request.audiences, letters, document)


def _ask_the_rules(
    caller: Caller, request: SendNotices, released: Released, letters: list[Letter]
) -> list[str]:
    """A message hands out its reader's calendar, so the rules on that reprint hold for it."""
    with caller.tenant.read() as log:
        if not in_force(log).rules:
            return []
        pending, warnings = reprint.admit(log, released).pending, []
        asked = Export(decision_id=released.decision_id, format="ics", language=request.language)
        for audience in (audience for letter in letters for audience in letter.audiences):
            export = asked.model_copy(update={"audience": audience})
            warnings += consult(log, caller, "export_workshop", export, pending)
    return list(dict.fromkeys(warnings))


def _message(letter: Letter, writer: Writer, now: datetime, say: Phrasebook) -> Message:
    recipient, delivery, state = letter.recipient, letter.delivery, letter.state(now)
    cause, _, code = (delivery.cause if delivery else "").partition(" ")
    if state == "no_address" and recipient.written:
        cause = "bad_address"
    elif state == "unknown":
        cause = "no_answer"
    return Message(
        audiences=letter.audiences,
        name=recipient.name,
        recipients=[recipient.address] if recipient.address else [],
        subject=writer.subject(letter),
        text=writer.text(letter),
        since_release=letter.since,
        state=state,
        sent=state == "sent",
        at=delivery.at if delivery else None,
        problem=say(f"problem_{cause}", code=code) if cause else None,
    )


def _summary(counts: Counter[str], say: Phrasebook, *, can_send: bool) -> str:
    if not counts:
        return say("nobody_to_tell")
    if not can_send:
        return say("by_hand", count=counts.total())
    return " ".join(say(f"count_{state}", count=count) for state, count in counts.items())
