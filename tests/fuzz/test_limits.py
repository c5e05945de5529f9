"""The table of limits says what the code does, and input past them is refused cheaply."""

import csv
import json
import re
import subprocess
import sys
from itertools import count
from pkgutil import resolve_name

import pytest
from mcp.server.streamable_http_manager import DEFAULT_MAX_SESSIONS
from pydantic import ValidationError

from mnemo.common.content import as_object
from mnemo.common.limits import FileLimits
from mnemo.model.event.brief import Activity, FullBrief
from mnemo.model.event.resource import Resource
from mnemo.model.event.roster import Person, Roster
from mnemo.model.event.simple_brief import Brief
from mnemo.server.summaries import SUMMARIES
from mnemo.server.tools import TOOLS
from mnemo.server.visitors import LOCAL_DEMO, PUBLIC_DEMO, SESSIONS_OF_A_WORKSPACE
from tests.fuzz.mutations import nested
from tests.support import ROOT

TEXT, ITEMS, NUMBER = "x" * 20_000, [0] * 20_000, 10**12
_UNITS = {"KiB": 1 << 10, "MiB": 1 << 20, "idle minutes": 60}
_FIGURE = re.compile(r"(?<!status )\b(\d[\d,]*\d|\d)\b(?: (KiB|MiB|idle minutes))?")


def constants(module, names):
    return [resolve_name(f"mnemo.{module}:{name}") for name in names.split()]


def bounds(model, value, fields):
    """What each field gives as its maximum when it refuses `value`."""
    found = []
    for field in fields.split():
        with pytest.raises(ValidationError) as refused:
            (TOOLS[model].request if model in TOOLS else model).model_validate({field: value})
        found += [e["ctx"]["max"] for e in refused.value.errors() if e["loc"][0] == field]
    return found


def shared(*figures):
    [figure] = {each for group in figures for each in group}
    return [figure]


def in_the_code():
    c, b = constants, bounds
    deepest = next(n for n in count(1) if not as_object(json.dumps(nested(n + 1, "a"))))
    link, *shares = c("core.queries.views", "_LINK_CHARACTERS _MAX_SHOWN _SHORTEST_SHOWN")
    return {
        "An HTTP request": c("server.http", "MAX_REQUEST_BYTES"),
        "A title, a file's name": shared(b("import_file", TEXT, "title filename")),
        "Content": c("core.arguments", "MAX_CONTENT MAX_STRUCTURED"),
        "Sources": b("remember", ITEMS, "source_refs")
        + b("remember", [TEXT], "source_refs")
        + c("core.arguments", "MAX_REPEATED_SOURCES")
        + c("core.writes.carried_sources", "_MAX_VERSIONS_COMPARED"),
        "Tags": b("remember", ITEMS, "tags") + b("remember", [TEXT], "tags"),
        "Links": [
            *c("core.trait_arguments", "MAX_LINKS MAX_RELATION"),
            *c("core.queries.views", "MAX_BACKLINKS"),
            *(each // link for each in shares),
        ],
        "A query, a reason, a comment": shared(
            b("recall", TEXT, "query"),
            b("forget", TEXT, "reason"),
            b("review_proposal", TEXT, "comment"),
        )
        + c("recall.search", "_MAX_WORDS"),
        "An id, an idempotency key": shared(b("forget", TEXT, "memory_id idempotency_key")),
        "`based_on`": b("remember", ITEMS, "based_on"),
        "A decision": b("record_decision", TEXT, "action")
        + b("record_decision", ITEMS, "passed_over"),
        "A patch": c("core.arguments", "MAX_STRUCTURED")
        + c("model.patch", "_MAX_DEPTH _MAX_LIST_EDITS"),
        "`what_if`": b("prepare_workshop", ITEMS, "what_if"),
        "`find_time`": c("schedules.find_time", "MAX_RESOURCES MAX_DAYS_SEARCHED MAX_SLOTS"),
        "Part of a name": c("schedules.directory", "MAX_MEMORIES_READ"),
        "An undo": c("planning.undo", "MAX_RELEASES_BACK"),
        "Nesting of JSON": [deepest],
        "Indexed text": c("store.search.terms", "_MAX_TERMS _WORDS_COUNTED"),
        "Reading a hit for the detail asked": c("recall.reading", "_CHARACTERS_READ"),
        "Comparing notes": c("review.compare.notes", "_CHARACTERS_READ _MAX_STATEMENTS")
        + c("review.compare.pairing", "_MAX_FOR_A_FACT"),
        "A simple brief": b(Brief, NUMBER, "participants capacity")
        + b(Brief, TEXT, "title")
        + b(Brief, NUMBER, "session_minutes"),
        "`transition_minutes`": shared(
            *(b(brief, NUMBER, "transition_minutes") for brief in (Brief, FullBrief))
        ),
        "A full brief": b(FullBrief, ITEMS, "days activities resources")
        + c("model.event.references", "MAX_SESSIONS")
        + b(FullBrief, NUMBER, "groups")
        + b(FullBrief, ITEMS, "rounds pins delays"),
        "An activity": shared(b(Activity, TEXT, "description notes"))
        + b(Activity, ITEMS, "materials handouts")
        + b(Activity, TEXT, "url"),
        "A roster": b(Roster, ITEMS, "people")
        + b(Person, ITEMS, "choices tags")
        + b(Roster, ITEMS, "apart")
        + b(Roster, [ITEMS], "together"),
        "A resource": b(Resource, ITEMS, "busy open exceptions calendars")
        + b(Resource, TEXT, "name"),
        "An imported or attached file": c("core.shared_folder", "MAX_FILE_BYTES"),
        "A table": c("imports.readers.tables.cells", "MAX_ROWS MAX_COLUMNS MAX_CELLS"),
        "A CSV file": [
            *c("imports.readers.tables.delimited", "_MAX_LINES"),
            csv.field_size_limit(),
        ],
        "A workbook": c(
            "imports.readers.tables.workbook_limits",
            "MAX_UNPACKED_BYTES _MAX_PARTS MAX_CHARACTERS",
        ),
        "An agenda": c("imports.readers.agenda.items", "MAX_ROWS"),
        "A frab schedule": c("imports.readers.agenda.schedule", "MAX_TAGS"),
        "A zip file of calendars": c(
            "imports.readers.ics.archive", "MAX_CALENDARS MAX_CALENDAR_BYTES"
        ),
        "A calendar": c("imports.readers.ics.reader", "_MAX_TIMES")
        + c("model.calendar.calendar", "MAX_ZONES"),
        "A repeating event": c("imports.readers.ics.rules", "MAX_STARTS_A_DAY MAX_RULES")
        + c("imports.readers.ics.series", "_MAX_PARTS"),
        "Working out a calendar for a plan": c("model.calendar.recurrence", "MAX_STEPS"),
        "An exported ledger": c("common.decoding", "MAX_LINE"),
        "The MCP memory server's file": c("admin.formats.memory_server", "MAX_LINES"),
        "A file of checkpoints": c("verify.checkpoint_files", "_MAX_LINES _MAX_LINE"),
        "A proof": c("verify.proof_page", "MAX_PROOF_BYTES"),
        "The mirror": c("mirror.import_edits", "MAX_PAGE_BYTES")
        + c("mirror.folder", "_LOCK_SECONDS"),
        "A file of rules": c("teams.rules.load", "_LARGEST_FILE")
        + c("teams.rules.parser.nodes", "_MAX_VALUES _MAX_TEXT"),
        "An exported PDF or workbook": [
            *FileLimits(),
            *c("exports.formats.printing.pack", "MAX_SEATS"),
        ],
        "Names in an export": c("exports.formats.csv_file", "_MAX_CELL")
        + c("exports.formats.printing.pack", "_MAX_BLANK_LINES"),
        "A file in a reply, without `inline`": c("server.files.delivery", "MAX_INLINE"),
        "A summary": [SUMMARIES[tool].past for tool in ("history", "import_file", "get_memory")]
        + shared(
            c("server.summaries.plans", "MAX_PREVIEW"), c("server.summaries.summary", "MAX_PAGE")
        )
        + shared(
            c("server.summaries.imports", "_MAX_IMPORT"),
            c("server.summaries.plans", "_MAX_EXPLANATION"),
        ),
        "`limit`": [
            *(b(t, NUMBER, "limit")[0] for t in ("recall", "report", "check_memories", "impact")),
            *shared(
                *(b(t, NUMBER, "limit") for t in ("history", "list_memories", "list_proposals"))
            ),
        ],
        "`schedule`": c("schedules.schedule", "SESSIONS_BY_DEFAULT MAX_SESSIONS"),
        "One item in a list": c("core.queries.views", "_MAX_SHOWN _SHORTEST_SHOWN _BASIS_SHOWN"),
        "`list_memories` with earlier versions": c(
            "memories.read", "_EARLIER_VERSIONS_LISTED _ROWS_IN_A_PAGE"
        ),
        "A correction's `changes`": c("model.patch", "MAX_EDITS _MAX_VALUE"),
        "A preview's lists": c("planning.preview", "MAX_ITEMS _MAX_IN_AN_OPTION"),
        "An import's lists": c("imports.readers.results", "MAX_LISTED")
        + c("imports.readers.tables.remarks", "MAX_QUESTIONS _MAX_OPTIONS"),
        "`check_plans`, `affected_plans`": c("planning.check_plans", "_MAX_PLANS"),
        "`check_memories`": c("review.check_memories", "_MAX_CHECKED"),
        "Quick checks": c("review.similar", "_MAX_READ _HITS_CHECKED"),
        "`report`": c("recall.report", "_SENTENCES_QUOTED _FIELDS_QUOTED")
        + c("review.compare.questions", "MAX_QUOTE")
        + c("recall.report", "_MAX_CHANGES _VERSIONS_READ _MAX_CONFLICTS"),
        "Trust and age": c("store.derived.backing", "MAX_DECISIONS_COUNTED")
        + c("core.queries.confirmations", "_LISTED_FOR_A_VERSION")
        + c("planning.old_facts", "_MAX_NAMED"),
        "`explain`": c("audit.explain", "_MAX_FACTS _MAX_FACT"),
        "A refusal": c("common.validation", "PROBLEMS_SHOWN")
        + c("core.queries.names", "MAX_LISTED"),
        "HTTP sessions": [DEFAULT_MAX_SESSIONS, *c("server.connections", "IDLE_SECONDS")],
        "Receipts in memory": c("core.receipts.local", "MAX_RECEIPTS MAX_BYTES MAX_BYTES_IN_ALL"),
        "The solver": c("planning.solve", "SEARCHES.at_once SOLVER_SECONDS SEARCHES.waiting")
        + c("core.jobs.concurrency", "WAIT_SECONDS"),
        "Imports over HTTP": c("imports.import_file", "READINGS.at_once READINGS.waiting")
        + c("core.jobs.concurrency", "WAIT_SECONDS"),
        "`pdf`, `xlsx` and `html` over HTTP": c(
            "exports.export_workshop", "LAYOUTS.at_once LAYOUTS.waiting"
        )
        + c("core.jobs.concurrency", "WAIT_SECONDS"),
        "Live links": c("server.live", "MAX_EVENTS _THREADS")
        + c("sharing.changes", "_RELEASES_SEARCHED"),
        "Downloads": c("server.files.tickets", "LIFETIME_SECONDS MAX_BYTES MAX_OF_AN_ACTOR"),
        "Calls a minute": c("server.pace", "CALLS_OF_A_MEMBER CALLS_OF_A_VISITOR WAIT_SECONDS"),
        "The form of `ask`": c("server.view.asking", "ANSWER_SECONDS"),
        "A write": c("store.db.database", "BUSY_TIMEOUT_SECONDS"),
        "A token": c("server.team", "SESSIONS_OF_A_TOKEN") + c("teams.tokens", "_MAX_NAME"),
        "OAuth sign-ins": c("teams.sign_in.grants", "GRANTS_OF_A_TOKEN ACCESS_TOKENS_KEPT"),
        "An OAuth secret": c("teams.sign_in.grants", "CODE_MINUTES ACCESS_MINUTES IDLE_DAYS"),
        "An OAuth client": c("teams.sign_in.redirects", "MAX_REDIRECTS MAX_REDIRECT_LENGTH")
        + c("teams.sign_in.clients", "MAX_ID_LENGTH MAX_NAME_SHOWN"),
        "An OAuth request": c("server.oauth.routes", "MAX_BODY_BYTES"),
        "A region": c("store.members.regions", "MAX_REGION"),
        "A sealed backup": c("admin.backups.sealed", "MAX_TENANT_BYTES"),
        "Proposals": c("core.writes.proposals", "MAX_PENDING"),
        "`store maintain`": c("upkeep.maintain", "MAX_FINDINGS")
        + c("upkeep.questions", "MAX_EVENTS MAX_NOTES MAX_NOTE")
        + c("upkeep.endpoint", "MAX_TOKENS MAX_ANSWER_BYTES ANSWER_SECONDS MAX_NAME"),
        "A webhook": [
            *c("teams.rules.parser.files", "_MAX_HOOK_NAME"),
            len(*c("webhooks.delivery", "RETRY_SECONDS")) + 1,
            *c("webhooks.delivery", "ANSWER_SECONDS"),
        ],
        "Rules": c("teams.rules.parser.files", "MAX_RULES _MAX_PARTS")
        + c("teams.rules.parser.conditions", "_MAX_VALUES")
        + c("teams.rules.parser.files", "_MAX_NAME"),
        "Receipts in PostgreSQL": [
            *c("core.receipts.stored", "MAX_RECEIPTS MAX_BYTES"),
            c("core.receipts.stored", "_OFFER_SECONDS")[0] / 86_400,
        ],
        "Connections to PostgreSQL": c("store.db.postgres.database", "CONNECTIONS"),
        "`--demo`": [LOCAL_DEMO.visitors, LOCAL_DEMO.store_bytes, SESSIONS_OF_A_WORKSPACE],
        "`--public`": [
            PUBLIC_DEMO.visitors,
            PUBLIC_DEMO.store_bytes,
            *c("server.http", "MAX_PUBLIC_REQUEST_BYTES"),
            PUBLIC_DEMO.solver_seconds,
            *PUBLIC_DEMO.file_limits,
        ],
    }


def test_every_figure_in_the_table_is_the_one_in_the_code():
    table = (ROOT / "docs" / "limits.md").read_text("utf-8")
    written = {
        what: [int(n.replace(",", "")) * _UNITS.get(unit, 1) for n, unit in _FIGURE.findall(limit)]
        for what, limit in re.findall(r"^\| (.+) \| (.*\d.*) \|$", table, re.MULTILINE)
    }
    assert written == in_the_code()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_oversize_input_is_refused_under_caps_on_memory_and_time(tmp_path):
    program = [sys.executable, "-m", "tests.fuzz.oversize", tmp_path / "mnemo.db"]
    done = subprocess.run(program, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-200:] + done.stderr
    names, expected, said = zip(*map(json.loads, done.stdout.splitlines()), strict=True)
    assert dict(zip(names, said, strict=True)) == dict(zip(names, expected, strict=True))
