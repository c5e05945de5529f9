// @ts-nocheck
// Turns a typed or dictated request into an intent. A rule must account for the whole sentence:
// that, and no list of forbidden words, is what keeps negations and small talk from writing.

import { absenceRules } from "./absences.js";
import { english } from "./english.js";
import { french } from "./french.js";
import { compile, match } from "./matcher.js";
import { toWords } from "./normalise.js";
import { sentenceRules } from "./sentence.js";
import { timeRules } from "./times.js";

const WRITING = ["change", "absent", "remember", "forget", "prepare", "choose", "download", "yes"];

const [en, fr] = [english, french].map((language) => ({
  ...language,
  grammar: compile({ ...sentenceRules, ...timeRules, ...absenceRules, ...language.rules }),
}));

/** What `text` asks for. The page's `language`, "en" or "fr", is tried before the other. */
export function understand(text, language) {
  const [first, second] = language === "fr" ? [fr, en] : [en, fr];
  const meaning =
    typeof text === "string" &&
    (read(text, first) ?? read(text, second) ?? asked(text, first) ?? asked(text, second));
  return meaning || { intent: "unknown" };
}

/** A question that is no request is put to the notes whole: a model reads its question mark too. */
function asked(text, language) {
  const facts = match(language.grammar, "question", { text, words: toWords(text, language) });
  return facts && { intent: "recall", query: facts.at(-1).text };
}

function read(text, language) {
  const facts = match(language.grammar, "sentence", { text, words: toWords(text, language) });
  if (!facts) return undefined;
  const changes = facts.filter((fact) => fact.field);
  const { polite, ...meaning } = Object.assign({}, ...facts.filter((fact) => !fact.field));

  // "Can you split them?" is a request; "split them?" and "can you do it" are doubts.
  const doubts = polite ? meaning.intent === "yes" : /[?¿？]/.test(text);
  if (doubts && WRITING.includes(meaning.intent)) return undefined;

  const workshops = new Set(facts.map((fact) => fact.about).filter(Boolean));
  const fields = new Set(changes.map((change) => change.field));
  if (workshops.size > 1 || fields.size < changes.length) return undefined;
  return changes.length ? { ...meaning, changes } : meaning;
}
