"""Compare an edited file with the version that it was written from."""

from typing import Any

from mnemo.common.normal_forms import normalize
from mnemo.common.validation import quote
from mnemo.ledger.entry import MEMORY_PREFIX
from mnemo.mirror.markdown import markup, text
from mnemo.mirror.markdown.front_matter import FrontMatterField, line_error
from mnemo.mirror.markdown.page import FIXED, IDENTITY, Page, link_lines
from mnemo.model.entries.memory import Version

# The fields that may be edited, with their names in a `Version` and in a request.
EDITABLE = {
    "title": "title",
    "kind": "kind",
    "tags": "tags",
    "sources": "source_refs",
    "confidence": "confidence",
    "importance": "importance",
    "links": "links",
}


def changes(page: Page, base: Version) -> dict[str, Any]:
    """Return the edits as arguments for `correct`. A field that is left out is unchanged."""
    found: dict[str, Any] = {}
    for name, argument in EDITABLE.items():
        if name in page.fields:
            was = link_lines(base) if name == "links" else getattr(base, argument)
            value = _typed(name, page.fields[name], was)
            if _composed(value) != _composed(was):
                found[argument] = value
    if "links" in found:
        found["links"] = [_as_link(each, page.fields["links"]) for each in found["links"]]
    if page.heading and (heading := _as_title(page.heading)) != _as_heading(base.title):
        title = found.setdefault("title", heading)
        if _as_heading(title) != heading:
            raise line_error(
                page.heading.line, "the heading and the title were changed differently."
            )
    if (content := text.edited(base.content, page.text, page.text_line)) != base.content:
        found["content"] = content
    return found


def unknown_fields(page: Page) -> dict[str, FrontMatterField]:
    known = (*IDENTITY, *FIXED, *EDITABLE)
    return {name: f for name, f in page.fields.items() if name not in known and f.value}


def single(page: Page, name: str) -> str:
    if name not in page.fields:
        raise line_error(1, f"the front matter has lost its {name}; put it back.")
    return str(_typed(name, page.fields[name], ""))


def line_of(page: Page, argument: str) -> int:
    """Return the line of the file that a request's argument came from."""
    name = next((name for name, each in EDITABLE.items() if argument.startswith(each)), "")
    return page.fields[name].line if name in page.fields else page.text_line


def _typed(name: str, field: FrontMatterField, like: object) -> Any:
    value = field.value
    if isinstance(like, tuple):
        if isinstance(value, list):
            return value
        items = value.split(",") if name == "tags" else [value]
        return [item.strip() for item in items if item.strip()]
    if isinstance(value, list):
        raise line_error(field.line, f"{name} is a list; expected one value.")
    if isinstance(like, str):
        return value
    try:
        return float(value.replace(",", "."))
    except ValueError:
        problem = f"{name} is {quote(value)}; expected a number from 0 to 1."
        raise line_error(field.line, problem) from None


def _as_link(written: str, field: FrontMatterField) -> dict[str, str]:
    relation, _, memory_id = written.strip().rpartition(" ")
    if not (relation and memory_id.startswith(f"{MEMORY_PREFIX}_")):
        expected = "its name and then a memory's id, as in: held in mem_1a2b3c4d5e6f7081"
        raise line_error(field.line, f"a link is {quote(written)}; expected {expected}.")
    return {"relation": relation.strip(), "memory_id": memory_id}


def _composed(value: object) -> object:
    if isinstance(value, list | tuple):
        return [_composed(item) for item in value]
    return normalize("NFC", value) if isinstance(value, str) else value


def _as_title(heading: FrontMatterField) -> str:
    return _as_heading(markup.unescaped(str(heading.value)))


def _as_heading(title: str) -> str:
    return normalize("NFC", markup.unescaped(markup.escaped(title)))
