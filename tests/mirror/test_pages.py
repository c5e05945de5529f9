"""A memory's file says exactly what is stored, however an editor saves it."""

import json
import re
import unicodedata

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from mnemo import InvalidInput
from mnemo.mirror.markdown import edits, index, markup, page
from mnemo.model.entries.memory import Version

FACTS = {
    "id": "mem_1",
    "version": 1,
    "status": "current",
    "trust": "unverified",
    "author": "Zoé",
    "recorded_at": "2027-03-02T09:14:07.512+00:00",
    "hash": "12e45",
}
NOTES = ["Rests on:\n\n- [Hall](hall-mem_2.md), version 1"]
MARKER = "<!-- mnemo 00000000: the text starts below this line -->"
CONTENTS = [
    "OLD",
    "\n\n  OLD  \n\n",
    "---\nid: mem_2\n---\nOLD\n---",
    "```\nan open fence, OLD",
    '```json\n{"a": "OLD"}\n```',
    "hard  \nbreak\t\nOLD\n",
    "one\r\nOLD\r\nthree\r\n",
    "mixed\rOLD\r\nendings\n\rhere",
    f"# Title\n\n> Rests on:\n\n{MARKER}\nOLD",
    "\ufeffé\u2028e\u0301\x85\x0c\x1b OLD\xa0\x1a",
    '{"a": 1.10, "b": [{"c": "OLD"}, {}], "d": [], "e": 1e400, "f": "```"}',
    '{"a":"\\u00e9\\n","b":{"c":["OLD"]}}\n',
    '{\r\n    "a": "OLD",  \r\n    "b": 2\r\n}',
    '{"a": "OLD", and this is not JSON',
]
ROOM = Version(
    title="Salle d’été: no",
    content="24 places\nà l’étage",
    source_refs=("email:é",),
    tags=("a", "1"),
)


def written(version):
    return page.write(FACTS, version, NOTES).decode()


def changes(text, version, encoding="utf-8"):
    found = page.read(text.encode(encoding))
    assert not found.fixed_parts_edited
    return edits.changes(found, version)


def rewritten(text, **style):
    """As Obsidian does when a property is touched."""
    _, front, rest = text.split("---\n", 2)
    return f"---\n{yaml.safe_dump(yaml.safe_load(front), **style)}---\n{rest}"


SAVES = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: f"\ufeff{text}",
    "no final newline": lambda text: text.rstrip("\n"),
    "more newlines": lambda text: f"\n{text}\n\n",
    "trimmed lines": lambda text: re.sub(r"[ \t]+$", "", text, flags=re.MULTILINE),
    "sorted fields": lambda text: rewritten(text, allow_unicode=True),
    "flow style": lambda text: rewritten(text, default_flow_style=None, width=20),
}


@pytest.mark.parametrize("content", CONTENTS)
def test_an_edit_changes_its_own_word_and_nothing_else_however_it_is_saved(content):
    version = ROOM.model_copy(update={"content": content})
    for name, save in {"clean": str, **SAVES}.items():
        saved = save(written(version))
        assert changes(saved, version) == {}, name
        expected = content.replace("OLD", "NEW")
        if name == "trimmed lines":
            expected = re.sub(r"(NEW\S*) +(?=\r?\n)", r"\1", expected)
        assert changes(saved.replace("OLD", "NEW"), version) == {"content": expected}, name


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_other_encodings_say_the_same(encoding):
    saved = written(ROOM).replace("24 places", "25 places")
    assert changes(saved, ROOM, encoding) == {"content": "25 places\nà l’étage"}


pieces = st.sampled_from([*"\n\r \t#>-:'\"\\`{}[]é", "---", "```", "no", "1", MARKER])
texts = st.lists(pieces | st.characters(codec="utf-8", min_codepoint=1), max_size=12).map("".join)
labels = texts.map(str.strip).filter(bool)


@settings(max_examples=120)
@given(labels, texts, texts, st.lists(labels, max_size=2))
def test_any_text_comes_back(title, before, after, tags):
    content = f"{before}\nOLD\n{after}"
    version = Version(title=title, content=content, tags=tuple(tags), source_refs=tuple(tags))
    text = written(version)
    assert changes(text, version) == {}
    edited = changes(text.replace("\nOLD\n", "\nNEW\n"), version)
    assert edited == {"content": content.replace("OLD", "NEW")}
    read_by_others = yaml.safe_load(text.split("---\n", 1)[1].split("\n---\n")[0])
    assert (read_by_others["title"], read_by_others["tags"]) == (title, tags)


def test_a_roster_has_a_line_for_each_person():
    people = [{"id": f"p{n}", "name": f"Zoé {n}", "choices": ["a", "b"]} for n in range(3)]
    text = written(Version(title="Roster", content=json.dumps({"people": people})))
    assert '\n    {"id": "p1", "name": "Zoé 1", "choices": ["a", "b"]},\n' in text


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('title: "Salle d’été: no"', "title: 007", {"title": "007"}),
        ("# Salle d’été: no", r"# Room \#4", {"title": "Room #4"}),
        ('tags:\n  - a\n  - "1"', "tags:", {"tags": []}),
        ('tags:\n  - a\n  - "1"', "tags: b, c", {"tags": ["b", "c"]}),
        ('tags:\n  - a\n  - "1"\n', "", {}),
        ("confidence: 1.0", "confidence: 1", {}),
        ("importance: 0.5", "importance: 0,8", {"importance": 0.8}),
        ("l’étage\n", "l’étage\n\nMore.\n", {"content": "24 places\nà l’étage\n\nMore."}),
    ],
)
def test_what_an_edit_means(old, new, expected):
    assert old in written(ROOM)
    assert changes(written(ROOM).replace(old, new), ROOM) == expected


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("kind: fact", "kind: a: b", "not valid YAML"),
        ("kind: fact", "kind: \x07", "control character"),
        ("kind: fact", "kind: [a, b]", "one value"),
        ("kind: fact", "title: Again", "already on line 3"),
        ("title: T", "title: Room #4", "follows the #"),
        ("  - a:b", "  - email: venue", "double quotes"),
        ("confidence: 1.0", "confidence: high", "a number"),
        ("# T", "A remark", "would not be kept"),
        ('  "a": 1,', '  "a": one,', "not valid JSON"),
        ("\n```json", "A remark\n```json", "outside the JSON"),
    ],
)
def test_a_bad_file_is_refused_at_its_line(old, new, cause):
    version = Version(title="T", content='{"a": 1, "b": 2}', source_refs=("a:b",))
    text = written(version)
    line = text[: text.index(old)].count("\n") + 1
    with pytest.raises(InvalidInput, match=rf"line {line}\b") as refusal:
        changes(text.replace(old, new), version)
    assert cause in refusal.value.message


@pytest.mark.parametrize(
    "title", ["a](http://example.org) [b", "<img src=x> *b* `c` &amp; \\", "[[x]] %%y%% #z\n# h"]
)
def test_a_title_is_only_text_in_the_index(title):
    tokens = MarkdownIt().parse(index.write([(title, "memories/a.md", "current")]).decode())
    [item] = [t.children for t in tokens if t.type == "inline" and "a.md" in t.content]
    assert [t.type for t in item] == ["link_open", "text", "link_close"]
    assert (item[0].attrs["href"], item[1].content) == ("memories/a.md", title.replace("\n", " "))


@pytest.mark.parametrize(
    ("title", "slug"),
    [
        ("CON", "con"),
        ("../Œuvre: été?.", "oeuvre-ete"),
        ("Łódź, Tromsø", "lodz-tromso"),
        ("会议室", "memory"),
        ("a" * 500, "a" * 48),
    ],
)
def test_names_are_safe_everywhere(title, slug):
    assert markup.file_name(title, "mem_1a") == f"{slug}-mem_1a.md"
    assert markup.file_name(title, "mem_1A").lower() != f"{slug}-mem_1a.md"


def test_marks_out_of_order_never_reach_the_standard_librarys_slow_sort(monkeypatch):
    marks, standard = "\u0301\u0323" * 200, unicodedata.normalize

    def watched(form, text):
        assert marks not in text
        return standard(form, text)

    monkeypatch.setattr(unicodedata, "normalize", watched)
    saved = written(ROOM).replace("24 places", f"a{marks}").replace("Salle", f"a{marks}")
    found = page.read(saved.replace("Rests on", f"a{marks}").encode())
    assert edits.changes(found, ROOM).keys() == {"title", "content"}
