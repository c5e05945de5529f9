"""The plan's view as MCP Apps serves it: one HTML document, with its styles and script inside."""

import re
from functools import cache
from typing import Any

from mcp import types
from mcp.server.apps import APP_MIME_TYPE

from mnemo.i18n.phrases import LANGUAGES
from mnemo.model.entries.roles import reaches
from mnemo.server.page import FOLDER
from mnemo.server.view.linker import link
from mnemo.store.members.tokens import Token
from mnemo.tools import TOOLS

TOOL = "prepare_workshop"
URI = "ui://mnemo/plan"
# It names no domain, so a host lets it reach none.
META = {"ui": {"prefersBorder": True}}
RESOURCE = types.Resource(
    name="plan-view",
    title="The plan's view",
    uri=URI,
    description="For a host to draw beside a preview. It holds no data.",
    mime_type=APP_MIME_TYPE,
    _meta=META,
)

_NAMES_THE_VIEW: dict[str, Any] = {"ui": {"resourceUri": URI}}
# What a sandboxed frame must do differently.
_STAND_INS = {
    "app/on-demand.js": "chat/stand-ins/on-demand.js",
    "common/download.js": "chat/stand-ins/download.js",
    "common/kept.js": "chat/stand-ins/kept.js",
    "mcp/connection.js": "chat/stand-ins/connection.js",
}
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="(.+?)" />')
_SCRIPT = '<script type="module" src="main.js"></script>'
_CATALOGUE = re.compile(r'^  "(.+)",$', flags=re.MULTILINE)
_ENDS_A_SCRIPT = re.compile(r"<(?=/script|!--)", flags=re.IGNORECASE)


def meta_of(tool: str) -> dict[str, Any] | None:
    """The `_meta` that names a tool's view. Its results have it too, where Alexa+ looks for it."""
    return _NAMES_THE_VIEW if tool == TOOL else None


def result_meta(token: Token | None) -> dict[str, Any]:
    """A preview's `_meta`, from which the view learns which buttons would be refused."""
    may_export = token is None or reaches(token.role, TOOLS["export_workshop"].role)
    return _NAMES_THE_VIEW | {"mnemo/may_export": may_export}


@cache
def html() -> str:
    catalogues = _CATALOGUE.findall(_read("app/catalogues.js"))
    words = [f"{name}.{language}.js" for name in catalogues for language in LANGUAGES]
    script = _ENDS_A_SCRIPT.sub(
        r"\\x3c", link("chat/main.js", _read, also=words, stand_ins=_STAND_INS)
    )
    licence = _read("vendor/preact/LICENSE")
    frame = _STYLESHEET.sub(
        lambda sheet: f"<style>{_read(f'chat/{sheet[1]}')}</style>", _read("chat/index.html")
    )
    inline = f"<script>/* Includes Preact.\n{licence}*/\n{script}</script></body>"
    return frame.replace(_SCRIPT, "").replace("</body>", inline)


def _read(path: str) -> str:
    return (FOLDER / path).read_text("utf-8")
