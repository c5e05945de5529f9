"""`mnemo` itself, with the changes that `FAULTS` names."""

import os
import threading
import time
import warnings
from pathlib import Path
from pkgutil import resolve_name

from mnemo.cli import main


def _say(word):
    """In one write, so that two threads never share a line."""
    os.write(2, f"{word}\n".encode())


def hold(function):
    """Once it has done its work, wait for the test."""

    def held(*arguments, **options):
        result = function(*arguments, **options)
        _say("held")
        while not Path(os.environ["FAULTS_FOLDER"], "released").exists():
            time.sleep(0.01)
        return result

    return held


def search(_function):
    """A search that ends only when it is told to."""

    def endless(situation, strategy, control):
        with control.interruptible((stopped := threading.Event()).set):
            _say("searching")
            stopped.wait()
        return _function(situation, strategy, control)

    return endless


def blurt(function):
    """Quote the caller in a warning, in a thread that dies, and in a chain of exceptions."""

    def failing(*arguments):
        if "BLURT" not in (said := repr(arguments)):
            return function(*arguments)
        warnings.warn(said, stacklevel=1)
        thread = threading.Thread(target=lambda: {}[said], name=said)
        thread.start()
        thread.join()
        try:
            raise KeyError(said)
        except KeyError as error:
            error.add_note(said)
            raise RuntimeError(said) from error

    return failing


if __name__ == "__main__":
    for fault in os.environ["FAULTS"].split():
        change, _, target = fault.partition("=")
        owner, _, name = target.rpartition(".")
        setattr(resolve_name(owner), name, globals()[change](resolve_name(target)))
    main()
