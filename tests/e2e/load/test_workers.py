import os
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bench import events, rosters
from mnemo import Busy, InvalidInput
from mnemo.admin.opening import open_temporary_store
from mnemo.admin.operator import RULE_ACTIONS
from mnemo.common.progress import Control
from mnemo.core.caller import Caller
from mnemo.core.jobs.pool import close_idle_workers, run_in_worker
from mnemo.core.receipts.local import Receipts
from mnemo.imports import import_file
from mnemo.imports.request import ImportFile
from mnemo.memories.write import remember
from mnemo.memories.write_models import Remember
from mnemo.planning import solve
from mnemo.planning.prepare import Prepare, prepare_workshop
from mnemo.recall.search import Recall, recall
from mnemo.store.search import content_terms
from mnemo.store.tenant import Tenant
from mnemo.verify.report import verify_store
from tests.e2e.load import jobs
from tests.support import ROOT, SOURCES, eventually


@pytest.fixture(scope="module", autouse=True)
def _no_worker_is_left():
    yield
    close_idle_workers()


@pytest.fixture
def callers(monkeypatch):
    """One who works in this process, and one whose work goes to another, however small it is."""
    sent = []

    def noting(job, control):
        sent.append(job)
        return run_in_worker(job, control)

    for module, threshold in (solve, "_LARGE_EVENT"), (import_file, "_LARGE_FILE"):
        monkeypatch.setattr(module, threshold, 0)
        monkeypatch.setattr(module, "run_in_worker", noting)
    with closing(open_temporary_store(64 << 20)) as store:
        alone = Caller(Tenant(store), Receipts(), actions=RULE_ACTIONS)
        yield alone, replace(alone, shares_process=True)
    assert sent


def test_a_worker_is_another_process_and_is_used_again_after_an_error():
    pid = run_in_worker(jobs.own_pid, Control())
    with pytest.raises(InvalidInput, match="no such column") as refused:
        run_in_worker(jobs.refuse, Control())
    assert refused.value.details == {"column": "B"}
    with pytest.raises(RuntimeError, match="ValueError"):
        run_in_worker(jobs.break_down, Control())
    assert run_in_worker(jobs.own_pid, Control()) == pid != os.getpid()


def test_a_job_reports_progress_and_can_be_stopped_during_it_or_before():
    steps = []
    control = Control(lambda *step: (steps.append(step[:2]), control.stop()))
    assert run_in_worker(jobs.wait_until_stopped, control)
    assert steps == [(1, 2)]
    beforehand = Control()
    beforehand.stop()
    assert run_in_worker(jobs.wait_until_stopped, beforehand)


def test_a_worker_that_dies_gives_busy_and_is_replaced():
    with pytest.raises(Busy, match="nothing was changed"):
        run_in_worker(jobs.die, Control())
    assert run_in_worker(jobs.own_pid, Control())


def test_a_worker_ends_when_its_parent_is_killed():
    script = (
        "from mnemo.core.jobs.pool import *; from tests.e2e.load import jobs;"
        "run_in_worker(jobs.wait_until_stopped, Control(lambda *step: print(step[2], flush=True)))"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE
    ) as parent:
        worker = int(parent.stdout.readline())
        parent.kill()

    def has_ended():
        try:
            return "State:\tZ" in Path(f"/proc/{worker}/status").read_text()
        except (FileNotFoundError, ProcessLookupError):
            return True

    eventually(has_ended)


@pytest.mark.parametrize("name", ["rotation", "course", "project-day"])
def test_a_plan_is_the_same_from_a_worker(callers, name):
    fact = {"title": "Brief", "content": events.case(name), "source_refs": SOURCES}
    memory_id = remember(callers[0], Remember.parse(fact)).memory_id
    asked = Prepare(memory_id=memory_id, expected_version=1, as_of="2027-01-01T00:00")
    here, apart = (
        prepare_workshop(each, asked).model_dump(exclude={"plan_id"}) for each in callers
    )
    assert here == apart
    assert here["sessions"]


def test_a_file_is_read_the_same_by_a_worker(callers):
    header, *rows = rosters.answers(30)
    first = ImportFile(text=rosters.as_csv([header, *rows]).decode(), activities=rosters.TITLES)
    memory_id = import_file.import_file(callers[1], first).memory_id
    fewer = rosters.as_csv([header, *rows[:5]]).decode()
    asked = ImportFile(text=fewer, memory_id=memory_id, dry_run=True)
    here, apart = (import_file.import_file(each, asked) for each in callers)
    assert here == apart
    assert here.changes
    assert here.questions


def test_a_worker_also_finds_a_files_secrets_and_its_search_terms(callers, monkeypatch):
    shared, worded_here = callers[1], []
    text = f"Name,Group\nIris Bellamy,AKIA{'Q7' * 8}\nNoor Achterberg,B\n"
    with monkeypatch.context() as patch:
        patch.setattr(content_terms, "meaning_of", worded_here.append)
        stored = import_file.import_file(shared, ImportFile(text=text))
    assert not worded_here
    assert stored.redacted
    [hit] = recall(shared, Recall(query="Achterberg")).results
    assert "AKIA" not in hit.content
    assert verify_store(shared.tenant.database).ok


def test_a_job_does_not_find_the_pipe_of_orders_on_standard_input():
    assert run_in_worker(jobs.standard_input_is_null, Control())
