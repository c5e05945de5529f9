"""Disks that fill up, and file modes that bind root too."""

import ctypes
import os
import resource
import shutil
import subprocess
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

UNLIMITED = resource.RLIM_INFINITY
_MOUNT = 'mount -t tmpfs -o size=8m tmpfs "$0" && echo mounted && exec cat'
_CAPABILITY_VERSION_3 = 0x20080522


class SmallDisk:
    """A file system of 8 MiB, which only processes that run `setup` see. It gives ENOSPC."""

    def __init__(self, folder, holder):
        self.setup = partial(_join_mounts_of, holder)
        self._from_outside = Path(f"/proc/{holder}/root{folder}")
        shutil.copytree(folder, self._from_outside, dirs_exist_ok=True)

    def names(self):
        return {path.name for path in self._from_outside.rglob("*")} - {"ballast"}

    def leave(self, room, process=None):
        with (self._from_outside / "ballast").open("wb", buffering=0) as ballast:
            if room != UNLIMITED:
                ballast.write(bytes(max(0, shutil.disk_usage(self._from_outside).free - room)))


class SizeLimit:
    """No file may be written past an offset, which needs no privilege. It gives EFBIG."""

    def __init__(self, folder):
        self._folder = folder
        self.leave(UNLIMITED)

    def names(self):
        return {path.name for path in self._folder.rglob("*")}

    def leave(self, room, process=None):
        limit = resource.RLIMIT_FSIZE, (room, UNLIMITED)
        self.setup = partial(resource.setrlimit, *limit)
        if process:
            resource.prlimit(process.pid, *limit)


@contextmanager
def disk_at(folder, *, real=True):
    """It starts with what the folder holds. A real one where this account may mount it."""
    if real and shutil.which("unshare"):
        command = ["unshare", "--mount", "sh", "-c", _MOUNT, folder]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(command, **pipes) as holder:
            if holder.stdout.readline() == b"mounted\n":
                yield SmallDisk(folder, holder.pid)
                return
    yield SizeLimit(folder)


def obey_file_modes():
    """Root gives up its capabilities, and so is held to the modes of its own files."""
    if os.geteuid() == 0:
        header, none = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(header, none) == 0


@contextmanager
def read_only(*paths):
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            with suppress(FileNotFoundError):
                path.chmod(mode)


def _join_mounts_of(pid):
    here = Path.cwd()
    with Path(f"/proc/{pid}/ns/mnt").open() as mounts:
        assert ctypes.CDLL(None).setns(mounts.fileno(), 0) == 0
    os.chdir(here)
