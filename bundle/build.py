"""Pack a wheel of Mnemo as a desktop bundle, beside it.

    python bundle/build.py WHEEL

Compiled libraries differ by system, so the bundle has none: the host's uv installs the pinned ones.
"""

import json
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

ROOT = Path(__file__).parent.parent
# The one that the tests run on. uv fetches it where it is missing.
PYTHON = "3.11"

PROJECT = """\
[project]
name = "mnemo-bundle"
version = "{version}"
requires-python = ">=3.11,<3.15"
dependencies = ["mnemo-workshop"]

[tool.uv]
sources.mnemo-workshop.path = "{wheel}"
constraint-dependencies = {pins}
"""


def build(wheel: Path) -> Path:
    version = wheel.name.split("-")[1]
    manifest = json.loads((ROOT / "bundle" / "manifest.json").read_text("utf-8"))
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    pins = json.dumps([line for line in lines if not line.startswith("#")], indent=4)
    path = wheel.with_name(f"mnemo-{version}.mcpb")
    with ZipFile(path, "w", ZIP_DEFLATED) as bundle:
        bundle.writestr("manifest.json", json.dumps(manifest | {"version": version}, indent=2))
        bundle.writestr(
            "pyproject.toml", PROJECT.format(version=version, wheel=wheel.name, pins=pins)
        )
        bundle.writestr(".python-version", f"{PYTHON}\n")
        for file in (wheel, ROOT / "server.py", ROOT / "LICENSE"):
            bundle.write(file, file.name)
    return path


if __name__ == "__main__":
    print(build(Path(sys.argv[1])))
