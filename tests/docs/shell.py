"""Runs a block of commands. Mnemo's run in this process, since starting one takes a second."""

import os
import re
import shlex
import subprocess
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

from tests.docs.stage import mnemo_says
from tests.support import PATIENCE_SECONDS, ROOT

# By their first words, with what they would need.
NOT_RUN = {
    "pip install": "a package index",
    "python3 -m venv": "a package index",
    ".venv/bin/python -m pip install": "a package index",
    "uvx": "a package index; .ci/check-install tries it",
    "uv tool install": "a package index",
    "docker": "Docker; .ci/check-image tries the image",
    "createdb": "a PostgreSQL server of the reader's own",
}
SCRIPTS_NOT_RUN = {"commit=$(git rev-parse HEAD)": "a Hugging Face Space to push to"}
# Quoted text, a continued line, or any other character of the line.
_COMMAND = re.compile(r"""(?:'[^']*'|"[^"]*"|\\\n|[^\n#])+|#.*""")
_TARGETS = re.findall(r"^([\w-]+):(?!=)", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)


def commands_of(script):
    found = (each.replace("\\\n", "").strip() for each in _COMMAND.findall(script))
    return [each.removesuffix(" &") for each in found if each and not each.startswith("#")]


def run_script(script):
    """Returns what it printed."""
    if script.startswith(tuple(SCRIPTS_NOT_RUN)):
        return ""
    return "".join(_pipeline(c) for c in commands_of(script) if not c.startswith(tuple(NOT_RUN)))


def _pipeline(command):
    words, printed = shlex.split(command), None
    if words[-2:-1] in ([">"], [">>"]):
        Path(words[-1]).write_text(_pipeline(shlex.join(words[:-2])), "utf-8")
        return ""
    for is_pipe, part in groupby(words, "|".__eq__):
        if not is_pipe:
            printed = _run(list(part), printed)
    return printed


def _run(words, stdin):
    match words:
        case ["mnemo", "serve", *options] | [".venv/bin/python", "server.py", *options]:
            with (
                patch("uvicorn.Server.run"),
                patch("signal.signal"),
                patch("mnemo.cli.serve._open_page"),
            ):
                return mnemo_says("serve", *options, "--host", "127.0.0.1", "--port", "0").stderr
        case ["mnemo", "store", "erase", *options]:
            return mnemo_says("store", "erase", *options, "--yes").stdout
        case ["mnemo", *arguments]:
            return mnemo_says(*arguments, stdin=stdin).stdout
        case ["make", "run", *settings]:
            options = dict(each.split("=", 1) for each in settings).get("ARGS", "")
            return _run(["mnemo", "serve", *shlex.split(options)], stdin)
        case ["make", target, *_]:
            assert target in _TARGETS
        case ["export", *settings]:
            os.environ.update(each.split("=", 1) for each in settings)
        case ["curl", *arguments] if _are_on_our_server(arguments):
            command = ["curl", "--noproxy", "*", *arguments]
            return subprocess.check_output(command, encoding="utf-8", timeout=PATIENCE_SECONDS)
        case _:
            raise AssertionError(f"{shlex.join(words)}: run it in {__name__}, or add it to NOT_RUN")
    return ""


def _are_on_our_server(arguments):
    urls = [each for each in arguments if re.match(r"\w+://", each)]
    return urls and all(re.match(r"http://127\.0\.0\.1:(?!8799)", url) for url in urls)
