"""Live links: what an unchanged page costs, and what a school's phones cost the organiser."""

import http.client
import multiprocessing
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import cycle
from multiprocessing.synchronize import Event
from statistics import median
from urllib.parse import urlsplit

from bench.events import Fields, away, brief
from bench.harness import Session, running, scratch
from bench.speed.figure import Figure, duration

PHONES = 500
POLL_SECONDS = 30  # as the page does
_CLASSES = 20
_DAY = "2099-06-10"
_SOURCES = ["bench:links"]
_REQUESTS = 2000
_ROUNDS = 4
_ROUND_SECONDS = 4
_BETWEEN_CORRECTIONS = 0.25


def figures() -> Iterator[Figure]:
    with scratch() as folder, running("mnemo", "serve", "--db", str(folder / "links.db")) as server:
        session = server.session
        event, teacher = _released(session)
        note = session.call("remember", title="Keys", content="At 8.", source_refs=_SOURCES)
        paths = [
            urlsplit(
                session.call("share_workshop", memory_id=event, audience=f"person:p{n}")["url"]
            ).path
            for n in range(PHONES)
        ]
        etags, made = _opened(server.port, paths)
        yield Figure("A pupil's page, made afresh", duration(made))
        unchanged, floor = _unchanged(server.port, etags)
        yield Figure(
            "An unchanged page (304)",
            duration(unchanged),
            f"`/healthz`: {duration(floor)}",
            "About the same: under 2 times",
            unchanged / floor / 2,
        )
        for what, memory_id in (("a note", note["memory_id"]), ("a teacher in the plan", teacher)):
            alone, crowded = _corrections(
                session, memory_id, memory_id == teacher, server.port, etags
            )
            yield Figure(
                f"`correct` of {what}, while {PHONES} phones poll",
                duration(crowded),
                f"With none: {duration(alone)}",
                "Under 1.5 times",
                crowded / alone / 1.5,
            )


def _released(session: Session) -> tuple[str, str]:
    """A day on which each class has a lesson of its own. Returns its id, and one teacher's."""
    resources: Fields = {f"r{n}": {"kind": "room", "name": f"Room {n}"} for n in range(_CLASSES)}
    for n in range(_CLASSES):
        person = {"schema": "resource-v1", "kind": "person", "name": f"Teacher {n}"}
        stored = session.call(
            "remember", title=f"Teacher {n}", content=person, source_refs=_SOURCES
        )
        resources[f"t{n}"] = stored["memory_id"]
    lesson = {"minutes": 60, "audience": "each_group", "led_by": [f"t{n}" for n in range(_CLASSES)]}
    activities = [lesson | {"id": f"a{n}", "title": f"Lesson {n}"} for n in range(3)]
    people = [
        {"id": f"p{n}", "name": f"Pupil {n}", "group": f"C{n % _CLASSES}"} for n in range(PHONES)
    ]
    days = [{"date": _DAY, "start": "09:00", "end": "17:00"}]
    content = brief(days, activities, resources=resources, roster={"people": people})
    event = session.call("remember", title="School", content=content, source_refs=_SOURCES)
    plan = session.call("prepare_workshop", memory_id=event["memory_id"], expected_version=1)
    session.call("export_workshop", plan_id=plan["plan_id"], format="csv")
    return event["memory_id"], resources["t0"]


def _get(connection: http.client.HTTPConnection, path: str, etag: str = "") -> tuple[str, float]:
    started = time.perf_counter()
    connection.request("GET", path, headers={"If-None-Match": etag} if etag else {})
    reply = connection.getresponse()
    reply.read()
    if reply.status not in (200, 304):
        raise RuntimeError(f"a request got status {reply.status}")
    return reply.getheader("ETag", ""), time.perf_counter() - started


def _connection(port: int) -> closing[http.client.HTTPConnection]:
    return closing(http.client.HTTPConnection("127.0.0.1", port))


def _opened(port: int, paths: list[str]) -> tuple[dict[str, str], float]:
    with _connection(port) as connection:
        replies = {path: _get(connection, path) for path in paths}
    etags = {path: etag for path, (etag, _) in replies.items()}
    return etags, median(seconds for _, seconds in replies.values())


def _unchanged(port: int, etags: dict[str, str]) -> tuple[float, float]:
    """The two kinds of request take turns, so that both meet the same load."""
    with _connection(port) as connection:
        pairs = [
            (_get(connection, path, etags[path])[1], _get(connection, "/healthz")[1])
            for path, _ in zip(cycle(etags), range(_REQUESTS), strict=False)
        ]
    return median(page for page, _ in pairs), median(floor for _, floor in pairs)


def _corrections(
    session: Session, memory_id: str, is_teacher: bool, port: int, etags: dict[str, str]
) -> tuple[float, float]:
    """The median `correct` without phones and with them, in alternate rounds.

    The teacher falls ill and recovers by turns, so each correction changes every page.
    """
    session.reconnect()
    version, taken = 1, dict[bool, list[float]]()
    for has_phones in (False, True) * _ROUNDS:
        with _phones(port, etags if has_phones else {}):
            until = time.monotonic() + _ROUND_SECONDS
            while time.monotonic() < until:
                absence = away(_DAY) if version % 2 else {"busy": None}
                edit = {"patch": absence} if is_teacher else {"content": f"Locker {version}."}
                session.call(
                    "correct",
                    memory_id=memory_id,
                    expected_version=version,
                    source_refs=_SOURCES,
                    **edit,
                )
                taken.setdefault(has_phones, []).append(session.seconds["correct"][-1])
                version += 1
                time.sleep(_BETWEEN_CORRECTIONS)
    return median(taken[False]), median(taken[True])


@contextmanager
def _phones(port: int, etags: dict[str, str]) -> Iterator[None]:
    stop = multiprocessing.Event()
    process = multiprocessing.Process(target=_poll, args=(port, etags, stop))
    process.start()
    try:
        yield
    finally:
        stop.set()
        process.join()
    if process.exitcode:
        raise RuntimeError("the phones failed")


def _poll(port: int, etags: dict[str, str], stop: Event) -> None:
    """Each phone asks on its own beat, on a new connection, however slow the last answer was."""
    with ThreadPoolExecutor(32) as pool:
        asked = []
        for path in cycle(etags):
            if stop.wait(POLL_SECONDS / PHONES):
                break
            asked.append(pool.submit(_ask, port, path, etags[path]))
    for each in asked:
        each.result()


def _ask(port: int, path: str, etag: str) -> None:
    with _connection(port) as connection:
        _get(connection, path, etag)
