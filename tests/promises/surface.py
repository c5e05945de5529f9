"""All that a program can rely on, by name: tools, commands, routes and the Python API.

`make snapshot` adds what is new to the snapshot. It refuses if anything there has been broken.
"""

import inspect
import json
import sys
from pathlib import Path
from typing import Literal, get_args, get_origin

import typer
from pydantic import BaseModel

import mnemo
from mnemo.cli import app
from mnemo.server.http import build_app
from mnemo.server.oauth.routes import SignInRoutes
from mnemo.server.tools import added_to_the_result, arguments_of
from mnemo.server.visitors import LOCAL_DEMO, Visitors
from mnemo.sharing.addresses import PREFIX
from mnemo.tools import TOOLS

SNAPSHOT = Path(__file__).parent / "snapshot.jsonl"
_UPPER = ("maximum", "maxItems", "maxLength")
_LOWER = ("minimum", "minItems", "minLength")


def surface():
    return dict(
        [*_tools(), *_commands(typer.main.get_command(app), "mnemo"), *_python(), *_routes()]
    )


def published():
    return dict(map(json.loads, SNAPSHOT.read_text("utf-8").splitlines()))


def breaks(then, now):
    """What a program written against `then` would miss in `now`."""
    found = [f"{name} is gone" for name in then if name not in now]
    for name, facts in now.items():
        if name in then:
            found += [f"{name}: {how}" for how in _narrowed(then[name], facts)]
        elif facts.get("required") and name.rpartition(" > ")[0] in then:
            found.append(f"{name} is new and required")
    return found


def _narrowed(old, new):
    if new.get("required") and not old.get("required"):
        yield "it is now required"
    if old.get("always") and not new.get("always"):
        yield "it may now be absent"
    if "accepts" in new and not {*old.get("accepts", ["anything"])} <= {*new["accepts"]}:
        yield "it accepts less"
    if "gives" in old and not {*new.get("gives", ["anything"])} <= {*old["gives"]}:
        yield "it may now be of another type"
    for bound, sign in (*((each, 1) for each in _UPPER), *((each, -1) for each in _LOWER)):
        if bound in new and (bound not in old or sign * new[bound] < sign * old[bound]):
            yield f"its {bound} is tighter"
    for key in ("default", "position", "base"):
        if key in old and new.get(key) != old[key]:
            yield f"its {key} has changed"


def _tools():
    for name, tool in TOOLS.items():
        yield f"tool {name}", {}
        yield from _arguments(f"tool {name}", arguments_of(name, demo=True))
        result = tool.result.model_json_schema(mode="serialization")
        yield from _fields(f"result {name}", result, result.get("$defs", {}))
        for added in {*added_to_the_result(name, demo=True)} - result["properties"].keys():
            yield f"result {name} > {added}", {"gives": ["string"], "always": False}


def _arguments(owner, schema):
    for name, each in schema.get("properties", {}).items():
        facts = {key: each[key] for key in (*_UPPER, *_LOWER, "default") if key in each}
        facts |= {"accepts": each.get("enum") or [each["type"]]} if "type" in each else {}
        yield f"{owner} > {name}", facts | {"required": name in schema.get("required", ())}
        yield from _arguments(f"{owner} > {name}", each.get("items", each))


def _fields(owner, schema, definitions, depth=0):
    for form in _forms(schema, definitions) if depth < 4 else ():
        yield from _fields(owner, form["items"], definitions, depth + 1) if "items" in form else ()
        for name, each in form.get("properties", {}).items():
            types = sorted({f.get("type", "anything") for f in _forms(each, definitions)})
            always = name in form.get("required", ()) or "default" in each
            yield f"{owner} > {name}", {"gives": types, "always": always}
            yield from _fields(f"{owner} > {name}", each, definitions, depth + 1)


def _forms(schema, definitions):
    if "$ref" in schema:
        return _forms(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    return [f for each in schema.get("anyOf", ()) for f in _forms(each, definitions)] or [schema]


def _commands(command, name):
    yield f"command {name}", {}
    positions = [each for each in command.params if not each.opts[0].startswith("-")]
    for each in command.params:
        facts = {"required": each.required}
        form = each.type_descriptor.annotation
        facts |= {"accepts": list(get_args(form))} if get_origin(form) is Literal else {}
        spellings = [f"argument {positions.index(each)}"] if each in positions else each.opts
        yield from ((f"command {name} > {spelling}", facts) for spelling in spellings)
    for word, child in getattr(command, "commands", {}).items():
        yield from _commands(child, f"{name} {word}")


def _python():
    for name in mnemo.__all__:
        public = getattr(mnemo, name)
        if not issubclass(public, BaseModel):
            yield f"python {name}", {"base": public.__base__.__name__}
        else:
            yield f"python {name}", {}
    for name, method in inspect.getmembers(mnemo.Mnemo, inspect.isfunction):
        if name.startswith("_") and not name.endswith("__"):
            continue
        yield f"python Mnemo.{name}", {}
        for position, each in enumerate(inspect.signature(method).parameters.values()):
            facts = {"required": True} if each.default is each.empty else {"default": each.default}
            facts |= {"position": position} if each.kind is each.POSITIONAL_OR_KEYWORD else {}
            yield f"python Mnemo.{name} > {each.name}", facts


def _routes():
    routes = build_app(Visitors(LOCAL_DEMO), [], public=False).routes
    routes += SignInRoutes(None, []).routes()
    paths = [*(route.path or "/" for route in routes), f"{PREFIX}TOKEN", f"{PREFIX}TOKEN.ics"]
    return ((f"route {path}", {}) for path in paths)


if __name__ == "__main__":
    now = surface()
    if found := breaks(published(), now):
        sys.exit("\n".join(found))
    SNAPSHOT.write_text("".join(f"{json.dumps(item)}\n" for item in sorted(now.items())), "utf-8")
