"""The mirror's repository, through Git's plumbing.

`fast-import` commits exactly the bytes that it is given. It needs no identity, signs nothing, runs
no filter, and leaves alone whatever the user has staged.
"""

import hashlib
import os
import shutil
import subprocess
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from mnemo.errors import StoreUnavailable

_SETTINGS = (
    f"core.hooksPath={os.devnull}",
    "core.fsmonitor=false",
    "init.defaultBranch=main",
    "gc.auto=1000",
    "gc.autoDetach=false",
)
_TIMEOUT_SECONDS = 600


def require_git() -> str:
    if (program := shutil.which("git")) is None:
        raise StoreUnavailable("the mirror needs Git, which is not on the PATH; install it.")
    return program


class Repository:
    """A Git repository. Every call names it, so Git never looks for one in a parent folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def has_commits(self) -> bool:
        return (self._folder / ".git" / "objects").is_dir() and bool(self._git("for-each-ref"))

    def open_branch(self) -> str:
        """Return the checked-out branch, creating the repository if need be."""
        if not all((self._folder / ".git" / part).exists() for part in ("HEAD", "objects", "refs")):
            self._git("init", "--quiet", "--template=")
        if not (branch := self._git("branch", "--show-current").strip()):
            raise StoreUnavailable("the mirror is on no branch; run `git switch main` in it.")
        return f"refs/heads/{branch}"

    def commit(
        self, branch: str, files: Mapping[str, bytes], subject: str, at: datetime
    ) -> list[str]:
        """Commit the files that differ from the branch, and return their paths."""
        parent = self._git("for-each-ref", "--format=%(objectname)", branch).strip()
        committed = self._tree(branch) if parent else {}
        changed = sorted(p for p, data in files.items() if not _holds(committed.get(p), data))
        if changed:
            opening = f"commit {branch}\ncommitter Mnemo <> {int(at.timestamp())} +0000\n"
            stream = [opening.encode(), _sized(f"{subject}\n".encode())]
            stream += [f"from {parent}\n".encode()] if parent else []
            for path in changed:
                stream += [f"M 100644 inline {path}\n".encode(), _sized(files[path])]
            self._git("fast-import", "--quiet", "--done", feed=b"".join([*stream, b"done\n"]))
            committed = self._tree(branch)
        # Even with no commit: an earlier refresh may have been killed at this point.
        staged = (f"100644 {committed[path]}\t{path}\n" for path in files)
        self._git("update-index", "--index-info", feed="".join(staged).encode())
        if changed:
            self._git("gc", "--auto", "--quiet")
        return changed

    def _tree(self, branch: str) -> dict[str, str]:
        rows = (row.partition("\t") for row in self._git("ls-tree", "-r", branch).splitlines())
        return {path: about.rpartition(" ")[2] for about, _, path in rows}

    def _git(self, *arguments: str, feed: bytes = b"") -> str:
        environment = {name: v for name, v in os.environ.items() if not name.startswith("GIT_")}
        environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "LC_ALL": "C"}
        settings = [part for setting in _SETTINGS for part in ("-c", setting)]
        try:
            done = subprocess.run(
                [require_git(), "--git-dir=.git", "--work-tree=.", *settings, *arguments],
                cwd=self._folder,
                env=environment,
                input=feed,
                capture_output=True,
                timeout=_TIMEOUT_SECONDS,
                umask=0o077,
            )
        except subprocess.TimeoutExpired:
            raise StoreUnavailable(f"`git {arguments[0]}` did not finish in the mirror.") from None
        if done.returncode:
            said = done.stderr.decode(errors="replace").partition("\n")[0]
            for path in (self._folder.resolve(), self._folder):
                said = said.replace(str(path), ".").replace(path.as_posix(), ".")
            raise StoreUnavailable(f"`git {arguments[0]}` failed in the mirror: {said}")
        return done.stdout.decode(errors="surrogateescape")


def _sized(data: bytes) -> bytes:
    return b"data %d\n%s\n" % (len(data), data)


def _holds(blob_id: str | None, data: bytes) -> bool:
    if blob_id is None:
        return False
    algorithm = "sha1" if len(blob_id) == 40 else "sha256"
    blob = b"blob %d\0%s" % (len(data), data)
    return hashlib.new(algorithm, blob, usedforsecurity=False).hexdigest() == blob_id
