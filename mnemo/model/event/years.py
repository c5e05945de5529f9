"""Check that new content writes its years in full. Stored text is read whatever its years."""

from collections.abc import Iterator

from mnemo.common.times import FIRST_YEAR, FULL_YEAR, LAST_YEAR, has_full_year
from mnemo.common.validation import input_error, problem
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.resource import Resource
from mnemo.model.event.simple_brief import Brief


def require_full_years(parsed: object) -> None:
    bounds = {"min": FIRST_YEAR, "max": LAST_YEAR}
    wrong = ((field, date) for field, date in _dates_in(parsed) if not has_full_year(date))
    if problems := [problem(field, date, "year", FULL_YEAR) | bounds for field, date in wrong]:
        raise input_error(problems)


def _dates_in(parsed: object, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(parsed, Brief):
        yield "event_date", parsed.event_date
    elif isinstance(parsed, FullBrief):
        for key, resource in parsed.resources.items():
            yield from _dates_in(resource, f"resources.{key}.")
    elif isinstance(parsed, Resource):
        for name, periods in (("busy", parsed.busy), ("exceptions", parsed.exceptions)):
            for index, period in enumerate(periods):
                yield f"{path}{name}[{index}].start", period.start
                yield f"{path}{name}[{index}].end", period.end
