"""The `text` format: a plan to read in a chat or paste into a message."""

from mnemo.formats import plan_text, programme_text
from mnemo.formats.edition import Edition


def render(edition: Edition) -> str:
    say, title = edition.say, edition.title
    if edition.simple and edition.is_running_order:
        *plan, checklist = plan_text.running_order(say, *edition.simple, edition.due_checks)
        body = list(filter(None, (*plan, programme_text.changes_block(edition), checklist)))
    else:
        body = programme_text.blocks_of(edition)
    if edition.stamp is None:
        return plan_text.render_draft(say, title, body)
    return plan_text.render_release(say, title, body, edition.stamp, with_basis=bool(edition.basis))
