"""YAML front matter in which every value is text or a list of texts."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mnemo.common.validation import quote
from mnemo.errors import InvalidInput

if TYPE_CHECKING:
    from yaml import Node

_PLAIN = re.compile(r"[^\W\d_](?:[\w .,'’()/@+-]|:(?=\w))*(?<! )")
_NOT_TEXT_IF_PLAIN = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_NULL = ("", "~", "null", "Null", "NULL")
_COMMENT = re.compile(r"[ \t]+#")
_FIRST_LINE = 2


class FrontMatterField(NamedTuple):
    line: int
    value: str | list[str]


def line_error(line: int, problem: str) -> InvalidInput:
    return InvalidInput(f"line {line}: {problem}", line=line)


def write(fields: Mapping[str, str | float | Sequence[str]]) -> str:
    """Write front matter without a YAML library, so the bytes never depend on its version."""
    lines = ["---"]
    for name, value in fields.items():
        if isinstance(value, str):
            lines.append(f"{name}: {_scalar(value)}")
        elif isinstance(value, int | float):
            lines.append(f"{name}: {value!r}")
        else:
            lines.append(f"{name}:" if value else f"{name}: []")
            lines += [f"  - {_scalar(item)}" for item in value]
    return "\n".join([*lines, "---"])


def read(source: str) -> dict[str, FrontMatterField]:
    """Parse the lines between the two `---`. Every value is text, so `title: no` is the word."""
    import yaml

    try:
        root = yaml.compose(source, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
        raise line_error(
            _FIRST_LINE + (mark.line if mark else 0),
            f"the front matter is not valid YAML ({error.problem}). Text with a colon or a symbol "
            "goes in double quotes.",
        ) from None
    except yaml.reader.ReaderError as error:
        line = _FIRST_LINE + source.count("\n", 0, error.position)
        raise line_error(line, "the front matter has a control character; remove it.") from None
    except (RecursionError, ValueError, OverflowError):
        raise line_error(1, "the front matter is nested too deep, or has a bad escape.") from None
    if root is not None and not isinstance(root, yaml.MappingNode):
        raise line_error(_FIRST_LINE, "expected fields, such as `title: Room A`.")
    fields: dict[str, FrontMatterField] = {}
    for key, node in root.value if root else ():
        name, line = _text(key, "a name", source), _FIRST_LINE + key.start_mark.line
        if name in fields:
            raise line_error(line, f"{quote(name)} is already on line {fields[name].line}.")
        if isinstance(node, yaml.SequenceNode):
            fields[name] = FrontMatterField(
                line, [t for n in node.value if (t := _text(n, name, source))]
            )
        else:
            fields[name] = FrontMatterField(line, _text(node, name, source))
    return fields


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT_IF_PLAIN:
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else _escaped(ord(c)) for c in quoted)


def _escaped(code: int) -> str:
    return f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"


def _text(node: "Node", name: str, source: str) -> str:
    line = _FIRST_LINE + node.start_mark.line
    if not isinstance(node.value, str):
        raise line_error(line, f"{quote(name)} takes text; put what has a colon in double quotes.")
    if getattr(node, "style", None):
        try:  # JSON, and tools that write YAML like it, escape an emoji as two halves
            return node.value.encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeError:
            raise line_error(line, f"{quote(name)} has an escape for half a character.") from None
    if _COMMENT.match(source, node.end_mark.index):
        raise line_error(line, "YAML would drop what follows the #; put the text in double quotes.")
    return "" if node.value in _NULL else node.value
