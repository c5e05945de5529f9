"""Joining the page's modules into one script, since a view in a chat may fetch nothing.

The page has no build step, so the view is made from the very files that the browser is served.
Only the forms of `import` and `export` that they use are read, and any other is refused.
"""

import json
import posixpath
import re
from collections.abc import Callable, Iterable, Mapping
from graphlib import TopologicalSorter
from typing import NamedTuple

# A statement starts a line or, in a minified library, follows another.
_START = r"(?:^|(?<=[;}]))"
_NAMES = re.compile(
    _START + r'(import|export) ?\{([^}]*)\}(?: ?from ?"([^"]+)")?;?', flags=re.MULTILINE
)
_DECLARATION = re.compile(
    r"^export (?=(?:const|let|class|(?:async )?function\*?) ([\w$]+))", flags=re.MULTILINE
)
_UNREAD = re.compile(r"^(?:import|export)\b.*", flags=re.MULTILINE)
_DYNAMIC = re.compile(r"\bimport\((?=`)")

# `with` makes each imported name follow its variable, as a real import does.
_MODULE = """{path}: [{imports}, function ($imported, $export, $import) {{
with ($imported) return (async () => {{ "use strict"; $export({{{getters}}});
{code}
}})(); }}]"""
_LOADER = """
const loading = {};
const load = (path) => (loading[path] ??= evaluate(path));
async function evaluate(path) {
  const [imports, run] = modules[path];
  const imported = Object.create(null);
  for (const [from, name, local] of imports) {
    const module = await load(from);
    Object.defineProperty(imported, local, { get: () => module[name] });
  }
  const beside = (relative) => load(new URL(relative, `file:///${path}`).pathname.slice(1));
  let exported;
  await run(imported, (getters) => (exported = getters), beside);
  return exported;
}
"""


class _Module(NamedTuple):
    code: str
    imports: list[tuple[str, str, str]]
    """Each is a module's path, a name that it exports, and the local name."""
    exports: dict[str, str]


def link(
    entry: str, read: Callable[[str], str], *, also: Iterable[str], stand_ins: Mapping[str, str]
) -> str:
    """Return a classic script that runs `entry`. `also` are the modules that `import()` loads."""
    modules: dict[str, _Module] = {}
    wanted = [entry, *also]
    for path in wanted:
        if path not in modules:
            modules[path] = _parse(path, read(path), stand_ins)
            wanted += [source for source, _, _ in modules[path].imports]
    # The loader would wait for ever on a cycle, which this refuses.
    needs = {path: [each[0] for each in module.imports] for path, module in modules.items()}
    table = ",\n".join(_define(p, modules[p]) for p in TopologicalSorter(needs).static_order())
    return f"const modules = {{\n{table}}};{_LOADER}load({json.dumps(entry)}).catch(reportError);"


def _parse(path: str, source: str, stand_ins: Mapping[str, str]) -> _Module:
    imports: list[tuple[str, str, str]] = []
    exports = {name: name for name in _DECLARATION.findall(source)}
    for keyword, names, relative in _NAMES.findall(source):
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
        for words in filter(None, map(str.split, names.split(","))):
            name, alias = words[0], words[-1]
            if relative:
                imports.append((stand_ins.get(target, target), name, alias))
            if keyword == "export":
                exports[alias] = alias if relative else name
    code = _DECLARATION.sub("", _NAMES.sub("", source))
    if unread := _UNREAD.search(code):
        raise ValueError(f"{path} cannot be linked into the view: {unread[0]}")
    return _Module(_DYNAMIC.sub("$import(", code), imports, exports)


def _define(path: str, module: _Module) -> str:
    getters = (f"get {name}() {{ return {local}; }}" for name, local in module.exports.items())
    return _MODULE.format(
        path=json.dumps(path),
        imports=json.dumps(module.imports),
        getters=", ".join(getters),
        code=module.code,
    )
