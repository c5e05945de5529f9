"""The `text` format: a plan to read in a chat or paste into a message."""

from mnemo.describe.document import PlanDocument
from mnemo.exports.formats import text_frame, text_sessions


def render(document: PlanDocument) -> str:
    if document.kind:
        from mnemo.exports.formats.printing import plain  # slow to load, for its dates

        return plain.render(document)
    say, title = document.say, document.title
    if document.simple and document.is_running_order:
        *plan, checklist = text_frame.running_order(say, *document.simple, document.due_checks)
        body = list(filter(None, (*plan, text_sessions.changes_block(document), checklist)))
    else:
        body = text_sessions.blocks_of(document)
    if document.stamp is None:
        return text_frame.render_draft(say, title, body)
    return text_frame.render_release(
        say, title, body, document.stamp, with_basis=bool(document.basis)
    )
