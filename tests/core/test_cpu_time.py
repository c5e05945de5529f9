import time

from mnemo.common.progress import Control
from mnemo.core.jobs.cpu_time import within_cpu_time
from tests.support import PATIENCE_SECONDS


def test_a_job_that_only_waits_for_its_turn_is_not_stopped():
    def wait(control):
        time.sleep(0.3)
        return control.stopped

    assert not within_cpu_time(0.1, wait, Control())


def test_a_job_is_stopped_once_it_has_used_its_time():
    def spin(control):
        started = time.thread_time()
        while not control.stopped and time.thread_time() < started + PATIENCE_SECONDS:
            pass
        return control.stopped

    assert within_cpu_time(0.05, spin, Control())
