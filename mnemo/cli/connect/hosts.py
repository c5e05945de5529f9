"""The desktop assistants that Mnemo knows, and where each keeps its list of servers."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

HostName = Literal["claude-desktop", "cursor", "vscode"]


@dataclass(frozen=True)
class Host:
    title: str
    settings_file: Callable[[], Path]
    servers_key: str = "mcpServers"


def _applications_folder(platform: str) -> Path:
    """Where Electron applications keep their settings."""
    if platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    if platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")


def claude_desktop_file(platform: str = sys.platform) -> Path:
    """On Windows, Claude is an MSIX package, whose private copy of a file hides the usual one."""
    usual = _applications_folder(platform) / "Claude" / "claude_desktop_config.json"
    if platform != "win32":
        return usual
    packages = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    folders = sorted(packages.glob("Packages/Claude_*/LocalCache/Roaming/Claude"))
    files = [*(folder / usual.name for folder in folders), usual]
    return next((file for file in files if file.exists()), files[0])


HOSTS: dict[HostName, Host] = {
    "claude-desktop": Host("Claude Desktop", claude_desktop_file),
    "cursor": Host("Cursor", lambda: Path.home() / ".cursor" / "mcp.json"),
    "vscode": Host(
        "VS Code",
        lambda: _applications_folder(sys.platform) / "Code" / "User" / "mcp.json",
        servers_key="servers",
    ),
}
