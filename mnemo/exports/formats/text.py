"""The `text` format: a plan to read in a chat or paste into a message."""

from mnemo.describe.document import PlanDocument
from mnemo.exports.formats import text_frame, text_sessions


def render(edition: PlanDocument) -> str:
    say, title = edition.say, edition.title
    if edition.simple and edition.is_running_order:
        *plan, checklist = text_frame.running_order(say, *edition.simple, edition.due_checks)
        body = list(filter(None, (*plan, text_sessions.changes_block(edition), checklist)))
    else:
        body = text_sessions.blocks_of(edition)
    if edition.stamp is None:
        return text_frame.render_draft(say, title, body)
    return text_frame.render_release(
        say, title, body, edition.stamp, with_basis=bool(edition.basis)
    )
