"""The `text` format: a plan to read in a chat or paste into a message."""

from mnemo.formats import plan_text, programme_text
from mnemo.formats.edition import Edition


def render(edition: Edition) -> str:
    say, title = edition.say, edition.title
    if edition.simple and edition.is_running_order:
        body = plan_text.running_order(say, *edition.simple, edition.due_checks)
    else:
        body = programme_text.blocks_of(edition)
    if edition.stamp is None:
        return plan_text.render_draft(say, title, body)
    return plan_text.render_release(say, title, body, edition.stamp)
