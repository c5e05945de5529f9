"""The browser client's files. It has no API of its own: it is an MCP client like any other."""

import mimetypes
import re
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the files inside the package; a checkout keeps them beside it.
FOLDER = _PACKAGE / "ui" if (_PACKAGE / "ui").is_dir() else _PACKAGE.parent / "ui"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
_ADDRESS = re.compile(r'(?<= )(href|src)="')


@cache
def _edition() -> str:
    """The folder under which the files are served. It is named after their content.

    So a browser keeps them for good, and never mixes the modules of two releases.
    """
    files = sorted(path for path in FOLDER.rglob("*") if path.is_file())
    return f"v/{sha256(b''.join(path.read_bytes() for path in files)).hexdigest()[:12]}/"


class _Files(StaticFiles):
    def __init__(self, headers: dict[str, str]) -> None:
        super().__init__(directory=FOLDER)
        self._headers = headers

    async def get_response(self, path: str, scope: Scope) -> Response:
        asked = Path(path).as_posix()
        name = asked.removeprefix(_edition())
        if asked in (".", "index.html") and scope["method"] in ("GET", "HEAD"):
            index = (FOLDER / "index.html").read_text("utf-8")
            response: Response = HTMLResponse(_ADDRESS.sub(rf'\1="{_edition()}', index))
        else:
            response = self._at_once(name, scope) or await super().get_response(name, scope)
        kept = "no-cache" if name == asked else "max-age=31536000, immutable"
        response.headers.update(self._headers | {"Cache-Control": kept})
        return response

    def _at_once(self, path: str, scope: Scope) -> Response | None:
        """Serve a file without a thread: for these small files, that costs more than the read."""
        if scope["method"] != "GET":
            return None
        with suppress(OSError, ValueError):
            file, status = self.lookup_path(path)
            if status is not None:
                content, response = Path(file).read_bytes(), self.file_response(file, status, scope)
                if isinstance(response, FileResponse):
                    del response.headers["Accept-Ranges"]
                    return Response(content, headers=response.headers)
                return response
        return None


def page_app(*, embeddable: bool) -> ASGIApp:
    """The application that serves the page.

    Only the demo may be framed: a frame around a real store could trick its owner's clicks.
    """
    # Some Windows registries call scripts plain text, and browsers refuse such modules.
    mimetypes.add_type("text/javascript", ".js")
    headers = {
        "Content-Security-Policy": _POLICY if embeddable else f"{_POLICY}; frame-ancestors 'none'",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    return GZipMiddleware(_Files(headers))
