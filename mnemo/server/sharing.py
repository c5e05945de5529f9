"""Settings of a process that many clients share."""

import sys
from contextlib import suppress

# A thread gives up the interpreter at each row that it reads and each packet that it sends. By
# default it then waits 5 ms to get it back from one that is computing, such as a PDF's.
_SWITCH_SECONDS = 0.0003
_DESCRIPTORS = 65_536


def share_this_process() -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    if sys.platform != "win32":
        _allow_more_descriptors()


def _allow_more_descriptors() -> None:
    """Raise the limit on open files, usually 1,024 or less: a client may hold two connections."""
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _DESCRIPTORS if most == resource.RLIM_INFINITY else min(most, _DESCRIPTORS)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        with suppress(ValueError, OSError):  # macOS has a lower limit that it does not report
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
