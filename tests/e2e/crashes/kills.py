"""Killing one kind of work again and again, and checking what each kill leaves."""

import shutil
from collections import Counter

from tests.e2e.crashes.calls import CALLS
from tests.e2e.crashes.commands import COMMANDS, STORE
from tests.e2e.crashes.outboxes import OUTBOXES
from tests.e2e.crashes.sealing import SEALED_BACKUPS
from tests.e2e.crashes.stores import assert_a_backup_restores_whole, assert_verifies

WORKS = CALLS | OUTBOXES | COMMANDS | SEALED_BACKUPS


class Killer:
    """`tally` counts where the kills landed, and what those inside the work left."""

    def __init__(self, name, folder, mutant=None):
        self._name, self._work, self._mutant = name, WORKS[name], mutant
        self._start, self._folder = folder / "start", folder / "work"
        self.tally = Counter()
        self._start.mkdir(parents=True)
        self._work.prepare(self._start)
        _, steps = self._work.run(self._fresh(), None)
        self._work.learn_the_result(self._folder)
        if mutant:
            _, steps = self._work.run(self._fresh(), mutant)
        self.steps, self._seconds = steps, steps[-1].at - steps[0].at

    def at_random(self, random):
        """Until one lands inside: by turns at a step, and at an instant, as in mid-commit."""
        inside = self.tally["inside"]
        if inside % 2:
            self.kill(fatal_step=random.randint(1, len(self.steps)))
        while self.tally["inside"] == inside:
            self.kill(delay=random.uniform(0, self._seconds))

    def numbers_of(self, name):
        return [number for number, step in enumerate(self.steps, start=1) if step.name == name]

    def kill(self, **when):
        try:
            process, steps = self._work.run(self._fresh(), self._mutant, **when)
            took_effect = self._work.check(self._folder, process)
            assert_verifies(self._folder / STORE)
            assert_a_backup_restores_whole(self._folder / STORE)
            assert not list(self._folder.glob(".*")), "a scratch folder outlives the next backup"
        except Exception as error:
            error.add_note(f"{self._name}, killed at {when}; its files are in {self._folder}")
            raise
        if not steps:
            self.tally["before"] += 1
        elif process.was_killed and (len(steps) < len(self.steps) or "fatal_step" in when):
            self.tally.update(["inside", "whole" if took_effect else "absent"])
        else:
            self.tally["after"] += 1
            self._seconds = steps[-1].at - steps[0].at

    def _fresh(self):
        shutil.rmtree(self._folder, ignore_errors=True)
        return shutil.copytree(self._start, self._folder)
