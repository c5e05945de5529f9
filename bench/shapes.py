"""Ordinary and awkward input of any size, for `growth`. A shape makes the job to be timed."""

import io
import json
from base64 import b64encode
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from bench.calendars import diary
from bench.results import applied
from bench.rosters import answers, as_csv, as_xlsx
from mnemo import Mnemo
from mnemo.admin.import_jsonl import read_import
from mnemo.admin.opening import open_temporary_store
from mnemo.admin.transfer import export_ledger
from mnemo.common.secrets.redaction import redact
from mnemo.core.rules import values
from mnemo.core.rules.fields import TEXT
from mnemo.core.rules.operators import holds
from mnemo.ledger.checkpoint import Checkpoint
from mnemo.ledger.note import Signer
from mnemo.mirror.markdown import edits as page_edits
from mnemo.mirror.markdown import page
from mnemo.model.entries.memory import Version
from mnemo.model.entries.rules import Condition
from mnemo.model.patch import apply_patch, edits
from mnemo.store.search.terms import index_terms
from mnemo.store.tenant import Tenant
from mnemo.teams.rules.parser.files import RuleReader
from mnemo.teams.rules.vocabulary import vocabulary
from mnemo.verify.checkpoint_files import find_verifiers, read_checkpoints
from mnemo.verify.proof import verify_proof

Job = Callable[[], object]
Shape = Callable[[Mnemo, int], Job]
Fields = dict[str, Any]

_SOURCES = ["bench:growth"]
_DAY = "2027-03-15"
_STORE_BYTES = 64 << 20
_ALIKE = "Introduction to the making of pottery for beginners"
_TALK = "<event><title>Talk #</title><start>09:00</start><duration>00:30</duration></event>"
_CHECKPOINT = str(Checkpoint("mnemo/log_1", 1, bytes(32)).signed_by(Signer(bytes(32))))
_RULE = "name: r#\ntriggers: {tools: [forget]}\nactions: [{type: deny}]\n"
_STARS = Condition(field="memory.content", operator="matches", values=("*a" * 20 + "*b",))
_FACTS = dict.fromkeys((*page.IDENTITY, *page.FIXED), "1")
# Each is repeated to the length wanted.
_TEXTS = {
    "prose": "The hall seats 40 people on 15 March, for 1,200 euros. ",
    "one word": "a",
    "digits": "1",
    "spaces": " ",
    "hyphens": "ab-",
    "groups of digits": "123 ",
    "accents": "\u0301\u0323",
    "brackets": "(a, ",
    "addresses": "a.b@",
    "key words": "token sk-eyJ -----BEGIN PRIVATE KEY----- ://a:",
}


def _each(pattern: str, count: int) -> str:
    return "".join(pattern.replace("#", str(n)) for n in range(count))


def _text(unit: str, length: int) -> str:
    return f"x{unit * (length // len(unit))}é9_"


def _stored(content: Callable[[int], str | Fields]) -> Shape:
    return lambda mnemo, n: partial(mnemo.remember, "Sample", content(n), _SOURCES)


def _imported(file: Callable[[int], str | bytes], **more: Any) -> Shape:
    def shape(mnemo: Mnemo, n: int) -> Job:
        data = file(n)
        encoded = b64encode(data.encode() if isinstance(data, str) else data).decode()
        return partial(mnemo.import_file, base64=encoded, dry_run=True, **more)

    return shape


def _reimported(header: str, old: str, new: str) -> Shape:
    def shape(mnemo: Mnemo, n: int) -> Job:
        first = applied(mnemo.import_file(text=header + _each(old, n)))
        over: Fields = {"memory_id": first.memory_id, "expected_version": 1, "dry_run": True}
        return partial(mnemo.import_file, text=header + _each(new, n), **over)

    return shape


def _brief(count: int, activity: Callable[[int], Fields] = lambda _: {}, **more: Any) -> Fields:
    return {
        "schema": "workshop-brief-v2",
        "title": "Fictional event",
        "timezone": "Europe/Paris",
        "days": [{"date": _DAY, "start": "09:00", "end": "17:00"}],
        "participants": 20,
        "activities": [
            {"id": f"talk-{n}", "title": f"Talk {n}", "minutes": 5} | activity(n)
            for n in range(count)
        ],
        **more,
    }


def _people(count: int) -> list[Fields]:
    return [{"id": f"participant-{n}", "name": f"Guest {n}"} for n in range(count)]


def _roster(count: int, **more: Any) -> Fields:
    return {"schema": "roster-v1", "people": _people(count), **more}


def _calendar(events: str) -> str:
    return f"BEGIN:VCALENDAR\n{events}END:VCALENDAR\n"


def _event(lines: str) -> str:
    return f"BEGIN:VEVENT\nUID:a\nDTSTART:20270315T090000Z\nDURATION:PT1H\n{lines}END:VEVENT\n"


def _lines_imported(lines: Iterable[str]) -> Job:
    data = "\n".join(lines).encode()

    def job() -> None:
        database = open_temporary_store(_STORE_BYTES)
        read_import(io.BytesIO(data))(Tenant(database))
        database.close()

    return job


def _graph(name: str, count: int) -> list[str]:
    line = json.dumps({"type": "entity", "name": name, "observations": ["Seats # people"]})
    return _each(f"{line}\n", count).splitlines()


def _ledger(_: Mnemo, count: int) -> Job:
    tenant = Tenant(open_temporary_store(_STORE_BYTES))
    read_import(io.BytesIO("\n".join(_graph("Room #", count)).encode()))(tenant)
    return _lines_imported(export_ledger(tenant))


def _proof(mnemo: Mnemo, count: int) -> Job:
    facts = [mnemo.remember(f"Fact {n}", f"Seats {n}", _SOURCES) for n in range(count)]
    decision = applied(mnemo.record_decision("Book", facts))
    page = mnemo.explain(decision.decision_id, "html").export_text
    return partial(verify_proof, (page or "").encode())


def _queried(unit: str) -> Shape:
    def shape(mnemo: Mnemo, n: int) -> Job:
        mnemo.remember("Sample", _text(unit, 1000), _SOURCES)
        return partial(mnemo.report, _text(unit, n))

    return shape


def _rules(file: Callable[[int], str]) -> Shape:
    return lambda _, n: partial(RuleReader(vocabulary()).read, {"a.yaml": file(n).encode()})


def _edited(content: Callable[[int], str], edit: Callable[[str, int], str]) -> Shape:
    def shape(_: Mnemo, n: int) -> Job:
        base = Version(title="Sample", content=content(n))
        data = edit(page.write(_FACTS, base, []).decode(), n).encode()
        return lambda: page_edits.changes(page.read(data), base)

    return shape


def _changed(old: Callable[[int], Fields], new: Callable[[int], Fields]) -> Shape:
    def shape(_: Mnemo, n: int) -> Job:
        versions = [Version(title="Sample", content=json.dumps(each(n))) for each in (old, new)]
        return lambda: list(values.changes(*versions))

    return shape


def _of_text(name: str, unit: str) -> dict[str, tuple[int, Shape]]:
    def cell(n: int) -> str:
        return f'"{_text(unit, n)}"'

    def read_back(mnemo: Mnemo, n: int) -> Job:
        return lambda: (mnemo.remember("Hall", _text(unit, n), _SOURCES), mnemo.report("hall", 1))

    return {
        f"Secret scanner: {name}": (10_000, lambda _, n: partial(redact, _text(unit, n))),
        f"Search terms: {name}": (10_000, lambda _, n: partial(index_terms, _text(unit, n))),
        f"Note, stored and reported: {name}": (10_000, read_back),
        f"Query: {name}": (99, _queried(unit)),
        f"Roster cells: {name}": (
            3000,
            _imported(
                lambda n: f"Name,Email,Choices,Status,Date,{cell(n)}\nZoé{f',{cell(n)}' * 5}"
            ),
        ),
        f"Agenda cells: {name}": (
            3000,
            _imported(
                lambda n: f"Title,Duration,Speakers,Start\nClay,5,{cell(n)}\n{f'{cell(n)},' * 4}"
            ),
        ),
        f"Calendar lines: {name}": (
            10_000,
            _imported(lambda n: _calendar(_event(f"RRULE:{cell(n)}\nEXDATE;TZID={cell(n)}:1\n"))),
        ),
        f"Rule file: {name}": (10_000, _rules(lambda n: f"{_RULE}tools: {_text(unit, n)[1:]}")),
        f"Rule on a text: {name}": (
            10_000,
            lambda _, n: partial(holds, _STARS, TEXT, _text(unit, n)),
        ),
        f"Mirror page: {name}": (
            10_000,
            _edited(
                partial(_text, unit),
                lambda text, n: text.replace("Sample", _text(unit, n)).replace("é9", "é8"),
            ),
        ),
        f"Key file: {name}": (3000, lambda _, n: partial(find_verifiers, [_text(unit, n)])),
    }


def _patched(target: Callable[[int], Fields], patch: Callable[[int], Fields]) -> Shape:
    return lambda _, n: partial(apply_patch, target(n), patch(n))


def _compared(old: Callable[[int], Fields], new: Callable[[int], Fields]) -> Shape:
    return lambda _, n: partial(edits, json.dumps(old(n)), json.dumps(new(n)))


SHAPES: dict[str, tuple[int, Shape]] = {
    "Brief: activities": (100, _stored(_brief)),
    "Brief: a chain": (
        100,
        _stored(lambda n: _brief(n, lambda k: {"after": [f"talk-{k // 2}"][:k]})),
    ),
    "Brief: pins in unknown rooms": (
        100,
        _stored(
            lambda n: _brief(n, pins=[{"session": f"talk-{k}", "room": "a"} for k in range(n)])
        ),
    ),
    "Brief: unknown fields": (5000, _stored(lambda n: _brief(1) | {f"x{k}": 1 for k in range(n)})),
    "Roster: people": (500, _stored(_roster)),
    "Roster: near-equal unknown ids": (
        500,
        _stored(lambda n: _roster(n, apart=[[f"participant_{k}", "a"] for k in range(n // 5)])),
    ),
    "Roster file: a form": (500, _imported(lambda n: as_csv(answers(n)))),
    "Roster file: a workbook": (500, _imported(lambda n: as_xlsx(answers(n)))),
    "Roster file: duplicates": (
        500,
        _imported(lambda n: "Name,Email\n" + "Zoé,z@example.org\n" * n),
    ),
    "Roster file: near-equal choices": (
        100,
        _imported(lambda n: "Name,Choices\n" + _each(f'Zoé #,"{_ALIKE} #, Yoga #"\n', n)),
    ),
    "Roster file: columns": (
        49,
        _imported(lambda n: f"Name{_each(',Clay #', n)}\n" + f"Zoé{',x' * n}\n" * 20),
    ),
    "Roster file: choices that are not on offer": (
        100,
        lambda mnemo, n: _imported(
            lambda n: "Name,Choices\n" + _each(f"Zoé #,{_ALIKE} #b\n", n),
            activities=[f"{_ALIKE} {k}" for k in range(n)],
        )(mnemo, n),
    ),
    "Roster file: near-equal names, corrected": (
        500,
        _reimported("Name,Email\n", "Zoé Roy#,z#@example.org\n", "Zoe Roi#,z#@example.org\n"),
    ),
    "Agenda: talks": (
        100,
        _imported(lambda n: "Title,Duration,Speakers\n" + _each("Talk #,5,Zoé #\n", n)),
    ),
    "Agenda: duplicates": (100, _imported(lambda n: "Title,Duration\n" + "Talk,5\n" * n)),
    "Agenda: many speakers": (
        100,
        _imported(lambda n: "Title,Duration,Speakers\n" + _each("Talk,5,A #; B #; C #; D #\n", n)),
    ),
    "Agenda: corrected": (
        100,
        _reimported(
            "Title,Duration,Start,Speakers\n", "T #,5,09:00,A #; B\n", "T #,6,10:00,A #; B\n"
        ),
    ),
    "Agenda: side by side": (
        100,
        _imported(lambda n: "Start,Title,Room\n" + _each("9:00-9:30,Talk #,Room #\n", n)),
    ),
    "Agenda: a grid of rooms": (
        40,
        _imported(lambda n: f"Time{_each(',Room #', n)}\n9:00-9:30{_each(',Talk #', n)}"),
    ),
    "Agenda: lines": (100, _imported(lambda n: _each("- Talk number # (20 min)\n", n))),
    "Agenda: a frab schedule": (
        100,
        _imported(lambda n: f"<schedule><day><room>{_each(_TALK, n)}</room></day></schedule>"),
    ),
    "Roster file: wishes to be together": (
        100,
        _imported(lambda n: "Name,I want to be with\n" + _each("Zoé Roy#,Zoe Roi#\n", n)),
    ),
    "Roster file: a row for each choice": (
        500,
        _imported(lambda n: "Name,Workshop,Rank\n" + _each("Zoé #,Clay,1\nZoé #,Yoga,2\n", n)),
    ),
    "Calendar: a diary, in kB": (200, _imported(lambda n: diary(n / 1000))),
    "Calendar: duplicates": (500, _imported(lambda n: _calendar(_event("RRULE:FREQ=DAILY\n") * n))),
    "Calendar: edits of one series": (
        500,
        _imported(
            lambda n: _calendar(
                _event("RRULE:FREQ=YEARLY\n")
                + "".join(
                    _event(f"RECURRENCE-ID:{2027 + k % 900}03{10 + k // 900}T090000Z\n")
                    for k in range(n)
                )
            )
        ),
    ),
    "Calendar: nesting": (2000, _imported(lambda n: _calendar("BEGIN:A\n" * n + "END:B\n" * n))),
    "Calendar: a folded line": (
        10_000,
        _imported(lambda n: _calendar(_event("X:\n" + " a\n" * n))),
    ),
    "Patch: people by id": (
        500,
        _patched(_roster, lambda n: {"people": {p["id"]: {"name": "Zoé"} for p in _people(n)}}),
    ),
    "Patch: add and remove": (
        500,
        _patched(
            lambda n: {"list": _people(n)},
            lambda n: {"list": {"add": _people(n)[-n // 10 :], "remove": _people(n // 10)}},
        ),
    ),
    "Patch: one long mistyped id": (
        1000,
        _patched(
            lambda n: {"people": [{"id": _each("#", n)}]},
            lambda n: {"people": {_each("#.", n): None}},
        ),
    ),
    "Diff: people": (500, _compared(_roster, lambda n: _roster(n - 1))),
    "Diff: fields": (5000, _compared(lambda n: dict.fromkeys(map(str, range(n)), 1), lambda _: {})),
    "Rule file: rules": (20, _rules(lambda n: _each(f"---\n{_RULE}", n))),
    "Rule file: nesting": (2000, _rules(lambda n: "[" * n)),
    "Rule file: aliases": (
        100,
        _rules(lambda n: "- &a0 x\n" + "".join(f"- &a{k + 1} [*a{k}, *a{k}]\n" for k in range(n))),
    ),
    "Rule on changes: people": (500, _changed(_roster, lambda n: _roster(n // 2))),
    "Rule on changes: items without ids": (
        500,
        _changed(lambda n: {"a": [[k] for k in range(n)]}, lambda n: {"a": [[-1]] * n}),
    ),
    "Mirror page: every other line": (
        1000,
        _edited(partial(_each, "Room #\nSeats #\n"), lambda text, _: text.replace("Seats", "Has")),
    ),
    "Mirror page: a roster": (
        500,
        _edited(lambda n: json.dumps(_roster(n)), lambda text, _: text.replace("Guest", "Pupil")),
    ),
    "Mirror page: fields": (
        500,
        _edited(str, lambda text, n: text.replace("kind:", _each("f#: a\n", n) + "kind:")),
    ),
    "Graph: entities": (100, lambda _, n: _lines_imported(_graph("Room #", n))),
    "Graph: duplicates": (1000, lambda _, n: _lines_imported(_graph("Room", n))),
    "Ledger: entries": (100, _ledger),
    "Proof: facts": (30, _proof),
    "Checkpoints": (
        500,
        lambda _, n: lambda: read_checkpoints(io.BytesIO(_CHECKPOINT.encode() * n)),
    ),
}
for _name, _unit in _TEXTS.items():
    SHAPES |= _of_text(_name, _unit)
