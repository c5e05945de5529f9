"""One person's or room's sessions across events, as a file.

Each event's part is a reprint, so it meets the gate and the rules. An event whose release no longer
stands is left out, and named.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mnemo.core.caller import Caller
from mnemo.core.queries.releases import Released
from mnemo.describe.document import Paper
from mnemo.errors import InvalidInput, Revoked, VersionConflict
from mnemo.exports.export_workshop import Export, layouts_for, reprinted
from mnemo.exports.formats import term_file
from mnemo.exports.formats.registry import PlanFile
from mnemo.exports.formats.term_file import Part, TermFormat
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.facts import Span


class Wanted(NamedTuple):
    """One event's share of a term: the release, the reader's audience in it, and the period."""

    title: str
    released: Released
    audience: str
    span: Span
    has_sessions: bool


def term_of(
    caller: Caller,
    whose: str,
    events: Sequence[Wanted],
    format: TermFormat,
    say: Phrasebook,
    timezone: str | None,
    paper: Paper,
) -> PlanFile:
    parts, left_out, warnings = list[Part](), list[str](), list[str]()
    limit = layouts_for(caller, format)
    with limit.queued(), limit.running():
        for each in events:
            asked = {
                "decision_id": each.released.decision_id,
                "audience": each.audience,
                "format": format,
            }
            request = Export.parse(asked | {"language": say.language, "timezone": timezone})
            try:
                source, ruled = reprinted(caller, request, each.released)
            except (VersionConflict, Revoked):
                left_out += [each.title] if each.has_sessions else []
                continue
            timezone = source.document.timezone  # one file, one zone: the first event's
            parts.append(Part(source.document, each.span))
            warnings += ruled
        if left_out and not any(part.sessions for part in parts):
            raise VersionConflict(
                f"no file was made, as the release of {', '.join(left_out)} no longer stands. "
                "Prepare and export it again."
            )
        if not any(part.sessions for part in parts):
            raise InvalidInput(f"{whose} has no session in that period, so there is no file.")
        notes = [say("being_revised", title=title) for title in dict.fromkeys(left_out)]
        file = term_file.render(whose, parts, notes, format, paper)
    return file._replace(warnings=(*notes, *warnings, *file.warnings))
