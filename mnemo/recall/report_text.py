"""A report as one text: quotations with numbered citations, under fixed headings."""

from collections.abc import Iterator, Sequence

from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.ageing import read_moment
from mnemo.review.results import Change, Contradiction, Excerpt, Finding, Gap


class ReportText:
    def __init__(self, say: Phrasebook) -> None:
        self._say = say
        self._cited: dict[tuple[str, int], tuple[int, Excerpt]] = {}

    def write(
        self,
        findings: Sequence[Finding],
        changes: Sequence[Change],
        conflicts: Sequence[Contradiction],
        gaps: Sequence[Gap],
        certainty: str,
    ) -> str:
        memories = {finding.memory_id: finding for finding in findings}.values()
        sections = {
            "known": [self._quote(finding) for finding in findings],
            "changes": [self._change(change) for change in changes],
            "conflicts": [self._conflict(conflict) for conflict in conflicts],
            "gaps": [gap.text for gap in gaps],
            "certainty": [certainty, *map(self._standing, memories)],
            "sources": [self._source(*cited) for cited in self._cited.values()],
        }
        # One line for each item, so that stored text cannot pass for a heading or a citation.
        return "\n\n".join(
            "\n".join(
                [self._say(f"report_{name}"), *(f"- {' '.join(x.splitlines())}" for x in lines)]
            )
            for name, lines in sections.items()
            if lines
        )

    def _number(self, cited: Excerpt) -> int:
        key = cited.memory_id, cited.version
        return self._cited.setdefault(key, (len(self._cited) + 1, cited))[0]

    def _quote(self, cited: Excerpt) -> str:
        return self._say("report_quote", quote=cited.quote, number=self._number(cited))

    def _change(self, change: Change) -> str:
        before, after = (side.quote and self._quote(side) for side in (change.before, change.after))
        phrase = "change" if before and after else "removal" if before else "addition"
        date = self._date(change.after)
        return self._say(f"report_{phrase}", date=date, before=before, after=after)

    def _conflict(self, conflict: Contradiction) -> str:
        first, second = self._quote(conflict.first), self._quote(conflict.second)
        return self._say("report_conflict", first=first, second=second)

    def _standing(self, finding: Finding) -> str:
        return f"[{self._number(finding)}] {', '.join(self._grounds(finding))}."

    def _grounds(self, finding: Finding) -> Iterator[str]:
        yield self._say(f"sure_{finding.trust}_one")
        yield self._say("sure_age" if finding.age_days else "sure_today", days=finding.age_days)
        if finding.confidence < 1:
            yield self._say("sure_confidence", percent=int(100 * finding.confidence + 1e-9))
        if finding.stale:
            yield self._say(f"sure_{finding.stale}")

    def _source(self, number: int, cited: Excerpt) -> str:
        sources, date = ", ".join(cited.source_refs), self._date(cited)
        return self._say("report_source", **dict(cited), number=number, date=date, sources=sources)

    def _date(self, cited: Excerpt) -> str:
        moment = read_moment(cited.updated_at)
        return moment.date().isoformat() if moment else cited.updated_at
