"""Arguments as chats and scripts really send them."""

import json

import pytest

from mnemo import InvalidInput
from tests.support import CASES, SOURCES

IMPORTS = CASES / "imports"
FENCED = (IMPORTS / "wrapped-brief.txt").read_text("utf-8").replace("2027", "2999")
BARE = FENCED.strip().removeprefix("```json").removesuffix("```").strip()


@pytest.mark.parametrize(
    "tags",
    [(IMPORTS / "malformed-tags.txt").read_text("utf-8"), "['a', 'b']", "[a, b]", '"a", "b"', "[a"],
)
def test_a_malformed_list_is_not_one_tag(mnemo, tags):
    with pytest.raises(InvalidInput, match="whole JSON list"):
        mnemo.remember("Note", "Quote", SOURCES, tags=tags)


@pytest.mark.parametrize("tag", ["[draft]", "[draft] notes", "salle"])
def test_one_tag_may_have_brackets(mnemo, tag):
    reply = mnemo.remember("Note", "Quote", SOURCES, tags=tag)
    assert mnemo.get_memory(reply.memory_id).tags == [tag]


@pytest.mark.parametrize("content", [FENCED, f"\n~~~\r\n{BARE}\r\n~~~ ", f"```{BARE}```"])
def test_a_brief_in_a_code_fence_is_a_brief(mnemo, content):
    reply = mnemo.remember("Brief", content, SOURCES)
    assert mnemo.prepare_workshop(reply.memory_id, 1).status == "needs_decision"


@pytest.mark.parametrize("above", ["// draft\n", "# Brief\n\n", "/* a\nb */ ", "<!-- v2 -->\n"])
@pytest.mark.parametrize("below", [BARE, FENCED], ids=["bare", "fenced"])
def test_a_brief_under_a_comment_is_refused(mnemo, above, below):
    with pytest.raises(InvalidInput, match="without the comment"):
        mnemo.remember("Brief", above + below, SOURCES)


@pytest.mark.parametrize("note", ['```json\n{"a": 1}\n```', f"{FENCED}\nWe ran this in May."])
def test_any_other_text_is_stored_as_it_came(mnemo, note):
    assert mnemo.get_memory(mnemo.remember("Note", note, SOURCES).memory_id).content == note


POTTERY = json.loads((IMPORTS / "superseded-first.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("query", "old", "new"),
    [
        ("pottery room", POTTERY["remember"], POTTERY["correct"]),
        ("clés accueil", "Les clés sont à l’accueil", "Demander le badge au gardien"),
    ],
)
def test_a_replaced_version_never_ranks_above_the_current_one(mnemo, query, old, new):
    mnemo.correct(mnemo.remember("Note", old, SOURCES).memory_id, 1, new, SOURCES)
    found = mnemo.recall(query, include_superseded=True).results
    assert [hit.content for hit in found] == [new, old]
