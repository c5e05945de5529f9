"""The parts of a web page that is one file: its template, and the style and script put inside."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Template


@cache
def source(package: str, name: str) -> str:
    return (files(package) / name).read_text("utf-8")


@cache
def template(package: str, name: str) -> "Template":
    from jinja2 import Environment, StrictUndefined  # slow to load

    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(source(package, name))


def policy_hash(inline: str) -> str:
    """The SHA-256 by which a Content-Security-Policy allows an inline style or script."""
    return b64encode(sha256(inline.encode()).digest()).decode()
