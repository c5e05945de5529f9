"""`share_workshop`: give or revoke the address of an audience's live page and calendar feed."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from mnemo.common.validation import Input, Record, input_error, problem
from mnemo.core.arguments import Handle, MemoryId, ReplyLanguage
from mnemo.core.caller import Caller
from mnemo.core.queries.versions import find_latest
from mnemo.core.tool import tool
from mnemo.core.writes.changes.decisions import handed_out_again
from mnemo.core.writes.submit import consult
from mnemo.describe.audiences import PUBLIC, can_have_a_link
from mnemo.describe.document import PlanDocument
from mnemo.describe.programme import Programme
from mnemo.errors import InvalidInput
from mnemo.i18n.phrases import Phrasebook
from mnemo.planning.audience_names import audience_named
from mnemo.sharing.addresses import address_of, share_of
from mnemo.sharing.editions import Edition, release_to_share
from mnemo.sharing.holders import Holder, holders_in
from mnemo.sharing.tokens import EVERY_LINK, digest_of, token_of
from mnemo.store.members import shares


class ShareWorkshop(Input):
    memory_id: MemoryId
    audience: Handle | None = Field(
        default=None,
        description="The name of a participant, leader, group or room; or `person:ID`, "
        "`group:NAME` or `room:KEY`. With none it is the public programme.",
    )
    revoke: bool = Field(default=False, description="End this audience's link, for good.")
    revoke_all: bool = Field(default=False, description="End every link of the event, for good.")
    language: ReplyLanguage = "en"


class Shared(Record):
    status: Literal["shared", "revoked"]
    audience: str | None = Field(description="Null after `revoke_all`.")
    url: str | None = None
    calendar_url: str | None = None
    works_only_here: bool = Field(default=False, description="No other device can open it.")
    notice: str
    warnings: list[str] = []


@tool(
    "Share a live link",
    role="editor",
    keeps_state=True,
    is_irreversible=True,
    idempotent=False,
    description="Get the live link to a released workshop, for the public or for one person, group "
    "or room: a phone page (`url`) and a calendar feed (`calendar_url`) that follow each release, "
    "and say when the plan is being revised. Whoever has a link can open it, so give it only to "
    "its audience, with the `notice`. Asking again gives the same link. Revoking also ends the QR "
    "codes already printed: do it only on the organiser's word.",
)
def share_workshop(caller: Caller, request: ShareWorkshop) -> Shared:
    say = Phrasebook(request.language, "live")
    if request.revoke_all and request.audience:
        raise InvalidInput("audience and revoke_all are both given; to end one link, use revoke.")
    if request.revoke_all:
        with caller.tenant.read() as log:
            find_latest(log, request.memory_id)
        _revoke(caller, request.memory_id, None)
        return Shared(status="revoked", audience=None, notice=say("all_revoked"))
    with caller.tenant.read() as log:
        released = release_to_share(log, request.memory_id)
        edition = Edition(caller.tenant, log, released)
    holder = _holder(edition, request)
    if request.revoke:
        _revoke(caller, request.memory_id, holder.audience)
        return Shared(status="revoked", audience=holder.audience, notice=say("revoked"))
    with caller.tenant.read() as log:
        # A link hands the release out, so the rules on reprints hold for it.
        asked = request.model_copy(update={"audience": holder.audience})
        warnings = consult(log, caller, "export_workshop", asked, handed_out_again(log, released))
    share, origin = share_of(caller, request.memory_id, create=True), caller.link_origin
    assert share is not None
    url = address_of(origin.url, token_of(share, holder))
    # A calendar program does not say which language its owner reads.
    in_language = "" if request.language == "en" else f"?lang={request.language}"
    return Shared(
        status="shared",
        audience=holder.audience,
        url=url,
        calendar_url=f"{url}.ics{in_language}",
        works_only_here=origin.is_local,
        notice=say("only_here" if origin.is_local else "anyone_with_it"),
        warnings=warnings,
    )


def _holder(edition: Edition, request: ShareWorkshop) -> Holder:
    document = edition.document(request.language)
    searched: list[PlanDocument] = []

    def programmes() -> Iterator[Programme]:
        for release in document.history():
            searched.append(release)
            yield release.programme

    audience = audience_named(request.audience, programmes()) or PUBLIC
    if can_have_a_link(audience):
        # A name means its own holder, even if their id has since passed to someone else.
        for release in searched[-1:] or document.history():
            if holder := holders_in(release.programme).get(audience):
                return holder
        document.programme.check_audience(document.plan, audience)
    expected = "a participant, a leader, a group, a room, or nothing for the public"
    raise input_error([problem("audience", audience, "unknown_key", expected)])


def _revoke(caller: Caller, brief: str, audience: str | None) -> None:
    tenant = caller.tenant
    with tenant.database.write(tenant.name) as sql:
        if share := shares.find(sql, tenant.name, brief):
            shares.revoke(sql, share.handle, digest_of(share, audience) if audience else EVERY_LINK)
