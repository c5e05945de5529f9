"""What a model is given, in characters of compact JSON, beside the same job with whole replies."""

from collections.abc import Callable, Iterator
from statistics import median
from typing import Any

from bench.harness import running, scratch
from bench.jobs import JOBS, Call
from bench.speed.figure import Figure
from mnemo.server.replies import Form
from mnemo.server.summaries.summary import size_of
from mnemo.server.tools import describe
from mnemo.tools import TOOLS

Sizes = list[tuple[str, int]]


def figures() -> Iterator[Figure]:
    for title, job in JOBS.items():
        short, whole = _sizes(job, {}), _sizes(job, {"detail": "full", "inline": True})
        total, before = (sum(size for _, size in each) for each in (short, whole))
        measure = f"{title}: all {len(short)} replies"
        yield Figure(measure, f"{total:,}", f"{before:,} whole", "a quarter", 4 * total / before)
        middles = [round(median(size for _, size in each)) for each in (short, whole)]
        yield _under(4000, f"{title}: the median reply", *middles)
        previews = [max(n for tool, n in e if tool == "prepare_workshop") for e in (short, whole)]
        yield _under(12_000, f"{title}: the longest preview", *previews)
    tools = [describe(name, demo=False) for name in TOOLS]
    listed = size_of([tool.model_dump(by_alias=True, exclude_none=True) for tool in tools])
    yield Figure("`tools/list`, with a team's tools", f"{listed:,}", "", "44,000", listed / 44_000)


def _under(target: int, measure: str, short: int, whole: int) -> Figure:
    return Figure(measure, f"{short:,}", f"{whole:,} whole", f"{target:,}", short / target)


def _sizes(job: Callable[[Call], None], form: dict[str, object]) -> Sizes:
    sizes: Sizes = []
    with scratch() as folder, running("mnemo", "serve", "--db", str(folder / "m.db")) as server:

        def call(tool: str, **arguments: object) -> Any:
            asked = {name: form[name] for name in Form.names_for(tool) if name in form}
            reply = server.session.call(tool, **arguments, **asked)
            sizes.append((tool, size_of(reply)))
            return reply

        job(call)
    return sizes
