"""Sentences mean what they should, and none writes by itself."""

import json
import re
import subprocess

import pytest

from tests.browser.steps import stored_template, stored_workshop
from tests.support import CASES, ROOT

SENTENCES = CASES / "assistant"
REPLIES = """async (cases) => {
  const { withEveryString } = await pageModule("app/i18n.js");
  const { respond } = await withEveryString(() => pageModule("assistant/dialogue/index.js"))();
  const replies = [];
  for (const { say, confirms } of cases) {
    const reply = await respond(say, null);
    if (confirms) await respond("yes", reply);
    replies.push(reply.text);
  }
  return replies;
}"""


@pytest.mark.parametrize("file", sorted(path.name for path in SENTENCES.glob("*.jsonl")))
def test_each_sentence_means_what_it_should(file):
    command = ["node", ROOT / "bench/assistant.js", SENTENCES / file, "--misses"]
    scored = subprocess.run(command, capture_output=True, text=True, check=False)
    assert scored.returncode == 0, scored.stdout + scored.stderr


@pytest.mark.parametrize(("language", "name"), [("en", "guide.md"), ("fr", "guide.fr.md")])
def test_every_phrase_that_is_suggested_or_documented_is_understood(visit, demo, language, name):
    guide = (ROOT / "docs" / name).read_text("utf-8")
    table = re.search(r"\| (Say|Dites) \|.*?\n\n", guide, re.DOTALL)[0]
    documented = re.findall(r"[“«]\s?(.+?)\s?[”»]", table)
    assert len(documented) > 25
    scenes = json.loads((SENTENCES / "scenes.json").read_text("utf-8"))
    missed = visit(demo).evaluate(
        """async ([language, documented, { today, now, [language]: { full, simple } }]) => {
             const { understand } = await pageModule("assistant/understanding/index.js");
             const { LANGUAGES } = await pageModule("app/i18n.js");
             const { assistant } = await LANGUAGES[language].load();
             const suggested = Object.values(assistant.examples).flat();
             const isUnknown = (phrase) => (workshop) =>
               understand(phrase, language, { today, now, workshop }).intent === "unknown";
             const phrases = [...suggested, assistant.isSick("Léa"), ...documented];
             return phrases.filter((phrase) => [full, simple].every(isUnknown(phrase)));
           }""",
        [language, documented, scenes],
    )
    assert missed == []


def kind_of(means):
    """A reply depends on the intent, on which slots are filled, and on what is asked for."""
    parts = means if isinstance(means, list) else [means]
    return str([(part["intent"], part.get("ask"), sorted(part)) for part in parts])


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("on", ["simple", "full"])
def test_each_kind_of_sentence_gets_a_reply_and_none_writes_by_itself(
    visit, durable, mnemo, language, on
):
    memory_id = stored_workshop(mnemo) if on == "simple" else stored_template(mnemo)[0]
    files = SENTENCES.glob(f"*{language}.jsonl")
    cases = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    one_of_each_kind = {kind_of(case["means"]): case for case in cases if case["on"] == on}
    replies = visit(f"{durable}/#/workshops/{memory_id}", language).evaluate(
        REPLIES,
        [
            {"say": case["say"], "confirms": case["means"] == {"intent": "none"}}
            for case in one_of_each_kind.values()
        ],
    )
    assert len(replies) > 50
    assert mnemo.stats().entries == 1
    assert [reply for reply in replies if not reply or re.search("undefined|NaN", reply)] == []
