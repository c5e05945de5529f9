"""A real mirror, and real Git to look at it with."""

import os
import subprocess

from mnemo.mirror import import_edits
from mnemo.mirror import refresh as mirroring


class Mirror:
    def __init__(self, mnemo, folder):
        self.caller, self.tenant, self.folder = mnemo._caller, mnemo._caller.tenant, folder

    def start(self):
        return mirroring.start(self.tenant, self.folder)

    def refresh(self):
        return mirroring.refresh(self.tenant)

    def file(self, memory_id):
        [found] = (self.folder / "memories").glob(f"*-{memory_id}.md")
        return found

    def path(self, memory_id):
        return f"memories/{self.file(memory_id).name}"

    def text(self, memory_id):
        return self.file(memory_id).read_text("utf-8")

    def edit(self, memory_id, old, new):
        assert old in self.text(memory_id)
        self.file(memory_id).write_text(self.text(memory_id).replace(old, new), "utf-8")
        return self.file(memory_id)

    def take(self, file, dry_run=False):
        done = import_edits.import_file(self.caller, file, file.read_bytes(), dry_run=dry_run)
        assert done.warnings == []
        return done.files[0]

    def git(self, *arguments):
        return git(self.folder, *arguments)

    def commits(self):
        return int(self.git("rev-list", "--count", "--all"))

    def files(self):
        found = (file for file in self.folder.rglob("*") if file.is_file())
        named = {file.relative_to(self.folder).as_posix(): file for file in found}
        return {name: f.read_bytes() for name, f in named.items() if not name.startswith(".git/")}

    def everything(self):
        """Every name and byte in the folder, and every Git object, reachable or not."""
        parts = [self.git("cat-file", "--batch-all-objects", "--batch")]
        for file in self.folder.rglob("*"):
            parts += [file.name, file.read_text("latin-1") if file.is_file() else ""]
        return "\n".join(parts).lower()


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    return subprocess.run(
        ["git", *identity, *map(str, arguments)],
        cwd=folder,
        env={"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"},
        capture_output=True,
        encoding="latin-1",
        check=True,
    ).stdout
