"""YAML as nodes that know their line.

No value is ever constructed. A scalar stays the text that was typed until its reader says what it
should be, so `no`, `10:00` and `2027-03-01` hold no surprise, and a tag can build nothing.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count

import yaml

from mnemo.common.decoding import decode_text
from mnemo.common.validation import quote, suggest
from mnemo.errors import InvalidInput

# An alias is read again wherever it is used, and counts each time.
_MAX_VALUES = 20_000
_MAX_TEXT = 1000
_STANDARD = "tag:yaml.org,2002:"
_PLAIN_TAGS = ("map", "seq", "str", "int", "float", "bool", "null", "timestamp", "value")
# Unquoted, YAML would take these for a tag, a block of text or an alias.
_BARE_SYMBOL = re.compile(
    r"((?:^[ -]*|[{,] *)(?:operator: +(?=[!>])|tools: ++\[? *+(?=\*)))(!==?|>=?|\*)"
    r"(?= *(?:[],}#]|$))",
    re.MULTILINE,
)
_ODD_INDENT = re.compile("^ *[\t\u00a0\u202f]")
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class Node:
    """A YAML node, with its file. `name` is the key that it stands under."""

    file: str
    name: str
    raw: yaml.Node
    counter: Iterator[int]

    @property
    def where(self) -> str:
        return f"{self.file}, line {self.raw.start_mark.line + 1}"

    @property
    def is_empty(self) -> bool:
        return self.raw.tag == f"{_STANDARD}null"

    @property
    def is_list(self) -> bool:
        return isinstance(self.raw, yaml.SequenceNode)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.raw, yaml.MappingNode)

    @property
    def is_quoted(self) -> bool:
        return isinstance(self.raw, yaml.ScalarNode) and self.raw.style is not None

    def error(self, problem: str) -> InvalidInput:
        return line_error(self.file, self.raw.start_mark.line + 1, problem)

    def keys(self, required: Collection[str], optional: Collection[str] = ()) -> dict[str, "Node"]:
        """Its values by key. A key with nothing after it is absent."""
        known = [*required, *optional]
        if not self.is_mapping:
            raise self.error(f"{self.name} should have the keys {', '.join(known)}.")
        found: dict[str, Node] = {}
        for raw_key, value in self.raw.value:
            key = self._inner("a key", raw_key)
            if (name := key.one_of(known, "key")) in found:
                raise key.error(f"{name} is given twice; YAML would keep only the second.")
            found[name] = self._inner(name, value)
        for name in required:
            if name not in found or found[name].is_empty:
                raise found.get(name, self).error(f"{self.name} has no {name}.")
        return {name: node for name, node in found.items() if not node.is_empty}

    def items(self, name: str, most: int) -> list["Node"]:
        """The node's items. One item may be written without its list."""
        raws = self.raw.value if self.is_list else [self.raw]
        if not 1 <= len(raws) <= most:
            raise self.error(f"{self.name} has {len(raws):,} items; expected 1 to {most:,}.")
        return [self._inner(name, raw) for raw in raws]

    def text(self) -> str:
        if not isinstance(self.raw, yaml.ScalarNode):
            raise self.error(f"{self.name} should be text; if it is, put it in quotes.")
        text: str = self.raw.value.strip()
        if self.is_empty or not text:
            raise self.error(f"{self.name} is empty.")
        if len(text) > _MAX_TEXT or _NOT_TEXT.search(text):
            raise self.error(f"{self.name} should be at most {_MAX_TEXT:,} plain characters.")
        return text

    def one_of(
        self, known: Iterable[str], what: str, spellings: Mapping[str, str] | None = None
    ) -> str:
        """Read one of the `known` words, in any case, with spaces or dashes for underscores."""
        names = {name: name for name in known}
        text, accepted = self.text(), names | dict(spellings or {})
        if name := accepted.get(as_a_word(text)):
            return name
        raise self.error(
            f"{quote(text)} is not a known {what}{suggest(text, accepted)}; expected one of "
            f"{', '.join(names)}."
        )

    def _inner(self, name: str, raw: yaml.Node) -> "Node":
        node = Node(self.file, name, raw, self.counter)
        if next(self.counter) > _MAX_VALUES:
            raise self.error(f"with its aliases, the file has over {_MAX_VALUES:,} values.")
        if raw.tag.removeprefix(_STANDARD) not in _PLAIN_TAGS:
            raise node.error("a rule file takes no YAML tag or merge; put this in quotes if text.")
        return node


def as_a_word(text: str) -> str:
    return re.sub(r"[\s-]+", "_", text.lower())


def line_error(file: str, line: int, problem: str) -> InvalidInput:
    return InvalidInput(f"{file}, line {line}: {problem}", file=file, line=line)


def documents(file: str, data: bytes) -> list[Node]:
    try:
        text = re.sub("\r\n?", "\n", decode_text(data)[0])
    except InvalidInput as error:
        raise line_error(file, 1, error.message) from None
    text = _BARE_SYMBOL.sub(r'\1"\2"', re.sub("(?<![ \t])[ \t]++$", "", text, flags=re.MULTILINE))
    for number, line in enumerate(text.split("\n"), start=1):
        if _ODD_INDENT.match(line):
            raise line_error(
                file, number, "it is indented with a tab or a no-break space; use spaces."
            )
    try:
        raws = list(yaml.compose_all(text, yaml.SafeLoader))
    except yaml.MarkedYAMLError as error:
        raise _yaml_error(file, text, error) from None
    except yaml.reader.ReaderError as error:
        line_number = text.count("\n", 0, error.position) + 1
        raise line_error(file, line_number, "it has a control character; remove it.") from None
    except (RecursionError, ValueError, OverflowError):
        raise line_error(file, 1, "it is nested too deep, or has an impossible escape.") from None
    counter = count()
    nodes = (Node(file, "the file", raw, counter) for raw in raws)
    return [node for node in nodes if not node.is_empty]


def _yaml_error(file: str, text: str, error: yaml.MarkedYAMLError) -> InvalidInput:
    """The error for invalid YAML.

    An open bracket or quote is only noticed lines later, so its own line is the one to name.
    """
    is_left_open = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = (error.context_mark if is_left_open else None) or error.problem_mark
    line = min(mark.line if mark else 0, text.rstrip().count("\n")) + 1
    return line_error(
        file,
        line,
        f"this is not valid YAML ({quote(error.problem)[1:].rstrip(chr(34))}). Check the "
        "indentation and the brackets, and put quotes round a text that has a colon or starts "
        "with a symbol.",
    )
