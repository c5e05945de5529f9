"""What holds across three server processes. One file, so that one test worker starts them."""

import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import httpx

from mnemo.teams.tokens import add_token, revoke_tokens
from tests.e2e.cluster.processes import at_once, ledger, outcome, prepare, remember
from tests.events import room, small_brief
from tests.server.clients import Wire
from tests.support import SOURCES, brief, eventually, query, verified

DAY = {"days": [{"date": "2099-03-16", "start": "09:00", "end": "12:00"}]}
ROUNDS, MAX_ROUNDS = 20, 200
HANDICAP_SECONDS = 0.002


def test_a_receipt_made_on_one_process_exports_on_another_for_its_maker_alone(
    cluster, tenant, token
):
    first, second, third = cluster.on_each(token)
    plan_id = prepare(second, remember(first, brief()))["plan_id"]
    for others in (tenant, "Grace"), (cluster.new_tenant(), "Ada"):
        other = cluster.client(add_token(*others, "curator")[0], 1)
        assert outcome(other.call, "export_workshop", plan_id=plan_id) == "NotFound"
    exported = [each.call("export_workshop", plan_id=plan_id) for each in (first, third)]
    assert exported[0]["decision_id"] == exported[1]["decision_id"]


def test_a_sessions_receipt_outlives_it_on_every_process(cluster, token):
    sessionless = cluster.client(token, 0)
    asked = {"memory_id": remember(sessionless, brief()), "expected_version": 1}
    session = Wire(cluster.servers[1].url, Authorization=f"Bearer {token}")
    plan_id = session.call("prepare_workshop", **asked)["plan_id"]
    session.leave()
    assert sessionless.call("export_workshop", plan_id=plan_id)["status"] == "exported"


def test_a_release_records_the_options_that_another_process_showed(cluster, token):
    first, second, third = cluster.on_each(token)
    crowded = small_brief({"id": "class"}, resources={"s": room(capacity=6)}) | DAY
    memory_id = remember(first, crowded)
    shown = {option["strategy"] for option in prepare(first, memory_id)["options"]}
    plan_id = prepare(second, memory_id, strategy="split")["plan_id"]
    decision_id = third.call("export_workshop", plan_id=plan_id)["decision_id"]
    passed_over = third.call("explain", decision_id=decision_id)["passed_over"]
    assert {option["strategy"] for option in passed_over} == shown - {"split"} != set()


def test_exports_race_a_correction_and_none_is_stale(cluster, tenant, token):
    first, second, corrector = cluster.on_each(token)
    memory_id = remember(corrector, brief(capacity=6))
    exports, lead = Counter(), 0.0
    for version in range(1, MAX_ROUNDS):
        # Each exports what the other prepared.
        plans = (
            prepare(second, memory_id, version, "split"),
            prepare(first, memory_id, version, "limit"),
        )
        change = {"content": brief(capacity=6 + version % 5), "source_refs": SOURCES}
        *exported, corrected = at_once(
            [
                partial(first.call, "export_workshop", plan_id=plans[0]["plan_id"]),
                partial(second.call, "export_workshop", plan_id=plans[1]["plan_id"]),
                partial(
                    corrector.call,
                    "correct",
                    memory_id=memory_id,
                    expected_version=version,
                    **change,
                ),
            ],
            [-lead, -lead, lead],
        )
        assert corrected == "done"
        exports.update(exported)
        # The loser starts earlier next time, which keeps the race close on any machine.
        lead += HANDICAP_SECONDS * (1 - exported.count("done"))
        if min(exports["done"], exports["VersionConflict"]) >= ROUNDS:
            break

    assert exports.keys() == {"done", "VersionConflict"}
    superseded, releases = set(), 0
    for header, _ in ledger(tenant):
        if header.kind == "release":
            assert superseded.isdisjoint(header.cites("basis"))
            releases += 1
        else:
            superseded.update(header.cites("supersedes"))
    assert releases == exports["done"]
    assert verified(cluster.db, tenant=tenant.name).ok


def test_three_briefs_race_for_a_room_and_one_books_it(cluster, tenant, token):
    clients, wins = cluster.on_each(token), Counter()
    for round_ in range(MAX_ROUNDS):
        # Odd rounds write the room inline, which books it just as well.
        wanted = room(f"Room {round_}")
        place = wanted if round_ % 2 else remember(clients[0], wanted)
        wanting = small_brief({"id": "class"}, resources={"s": place}) | DAY
        plans = [prepare(each, remember(each, wanting))["plan_id"] for each in clients]
        exports = [
            partial(each.call, "export_workshop", plan_id=plans[n - 1])
            for n, each in enumerate(clients)
        ]
        delays = [HANDICAP_SECONDS * (wins[n] - min(wins[m] for m in range(3))) for n in range(3)]
        outcomes = at_once(exports, delays)
        assert sorted(outcomes) == ["BookingConflict", "BookingConflict", "done"]
        wins[outcomes.index("done")] += 1
        if round_ >= ROUNDS // 2 and len(wins) == len(clients):
            break

    assert len(wins) == len(clients), "a process never won, so there was no race"
    assert sum(entry.header.kind == "release" for entry in ledger(tenant)) == wins.total()
    assert verified(cluster.db, tenant=tenant.name).ok


def test_a_tenants_lock_holds_up_neither_its_previews_nor_other_tenants(cluster, tenant, token):
    memory_id = remember(cluster.client(token), brief())
    neighbour = cluster.client(add_token(cluster.new_tenant(), "Grace", "editor")[0])
    # More than a process has connections or threads for writing, and all to the same process.
    writers = [cluster.client(token, 0) for _ in range(40)] + cluster.on_each(token)
    blocked = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with ThreadPoolExecutor(len(writers)) as threads:
        with tenant.write("local"):
            waiting = [threads.submit(outcome, remember, each, "Keys") for each in writers]
            eventually(lambda: query(cluster.db, blocked)[0][0] >= len(cluster.servers))
            for _ in cluster.servers:
                remember(neighbour, "Keys")
            assert prepare(cluster.client(token, 0), memory_id)["plan_id"]
            assert not any(write.done() for write in waiting)
        outcomes = Counter(write.result() for write in waiting)
    assert outcomes.keys() <= {"done", "Busy"}
    assert len(ledger(tenant)) - 1 == outcomes["done"] > 0


def test_a_revoked_token_stops_at_once_on_every_process(cluster, token, tenant):
    clients = cluster.on_each(token)
    sessions = [Wire(server.url, Authorization=f"Bearer {token}") for server in cluster.servers]
    assert [outcome(each.call, "stats") for each in clients] == ["done"] * 3
    revoke_tokens(cluster.database, "Ada", tenant.name)
    assert [outcome(each.call, "stats") for each in clients] == ["Forbidden"] * 3
    assert [session.post("ping", {}).status_code for session in sessions] == [401] * 3


def test_postgresql_crashes_under_load_and_every_write_is_kept_once(cluster):
    tenants = [cluster.new_tenant() for _ in range(3)]
    tokens = [add_token(tenant, "Ada", "editor")[0] for tenant in tenants]
    planner = cluster.client(tokens[0])
    plan_id = prepare(planner, remember(planner, brief()))["plan_id"]
    acknowledged, refusals, finish = {}, [], threading.Event()

    def keep_writing(writer):
        client = cluster.client(tokens[writer % len(tokens)])
        for number in count():
            key = f"note {writer}.{number}"

            def write(key=key):
                acknowledged[key] = remember(client, key, idempotency_key=key)

            # Each attempt goes to the next process.
            while (result := outcome(write)) != "done":
                refusals.append(result)
                if finish.is_set():
                    return
            if finish.is_set():
                return

    def let_more_be_written():
        enough = len(acknowledged) + 30
        eventually(lambda: len(acknowledged) >= enough)

    with ThreadPoolExecutor(9) as threads:
        writers = [threads.submit(keep_writing, writer) for writer in range(9)]
        try:
            for _ in range(3):
                let_more_be_written()
                cluster.postgres.restart("immediate")
            let_more_be_written()
            cluster.postgres.stop("immediate")
            try:
                assert outcome(planner.call, "stats") == "Busy"
                alive = [httpx.get(f"{each.url}/healthz").status_code for each in cluster.servers]
                assert alive == [200] * 3
            finally:
                cluster.postgres.start()
            for each in cluster.on_each(tokens[0]):
                eventually(lambda each=each: outcome(each.call, "stats") == "done")
            let_more_be_written()
        finally:
            finish.set()
        for writer in writers:
            writer.result()

    assert set(refusals) == {"Busy"}
    entries = [entry for tenant in tenants for entry in ledger(tenant)][1:]
    written = [(json.loads(entry.body)["content"], entry.header.subject) for entry in entries]
    assert sorted(written) == sorted(acknowledged.items())
    assert planner.call("export_workshop", plan_id=plan_id)["status"] == "exported"
    assert verified(cluster.db).ok
