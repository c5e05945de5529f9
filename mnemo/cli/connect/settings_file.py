"""Adding a server to a host's settings, which also hold other programs' entries and secrets."""

import json
from itertools import count
from pathlib import Path
from typing import Any

from mnemo.common.decoding import decode_text
from mnemo.errors import InvalidInput
from mnemo.store.files.scratch import scratch_in
from mnemo.store.files.write_once import write_once

_BY_HAND = "Nothing was changed. Without --write, this command prints what to add by hand."


class SettingsFile:
    """A JSON file with its servers under one key. It need not exist yet."""

    def __init__(self, path: Path, servers_key: str) -> None:
        # A link into someone's folder of settings stays a link.
        self.path = path.resolve()
        try:
            self._original = self.path.read_bytes() if self.path.exists() else None
            text, _ = decode_text(self._original or b"")
            self._settings = json.loads(text.strip() or "{}")
            _as_text(self._settings)  # what cannot be written back is refused before the backup
        except OSError as error:
            raise InvalidInput(f"cannot read {self.path}: {error.strerror}.") from None
        except json.JSONDecodeError as error:
            raise InvalidInput(
                f"{self.path} has a comment or a mistake on line {error.lineno}. {_BY_HAND}"
            ) from None
        except (ValueError, RecursionError):
            raise InvalidInput(
                f"{self.path} has a number too large or a nesting too deep to keep. {_BY_HAND}"
            ) from None
        is_object = isinstance(self._settings, dict)
        servers = self._settings.setdefault(servers_key, {}) if is_object else None
        if not isinstance(servers, dict):
            raise InvalidInput(f'{self.path} has no object "{servers_key}". {_BY_HAND}')
        self.servers: dict[str, Any] = servers

    def save(self) -> Path | None:
        """Replace the file in one step, for its owner alone. Returns its backup, if it existed."""
        text = _as_text(self._settings)
        try:
            backup = None if self._original is None else self._back_up(self._original)
            with scratch_in(self.path.parent) as folder:
                write_once(folder / self.path.name, text.encode())
                (folder / self.path.name).replace(self.path)
        except OSError as error:
            raise InvalidInput(f"cannot write {self.path}: {error.strerror}.") from None
        return backup

    def _back_up(self, content: bytes) -> Path:
        names = (Path(f"{self.path}.before-mnemo-{number}") for number in count(1))
        return next(name for name in names if write_once(name, content))


def _as_text(settings: object) -> str:
    return json.dumps(settings, indent=2, allow_nan=False) + "\n"
