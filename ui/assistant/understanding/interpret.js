// What a sentence asks about a workshop that exists, and which workshop that is.

import { changeIn } from "./clauses.js";
import { question } from "./intents/questions.js";
import { renaming } from "./intents/renaming.js";
import { request, showing } from "./intents/requests.js";
import { isTakenBack } from "./mood.js";
import { settled } from "./reading/settling.js";
import { is, written } from "./sentence.js";

/** @import { Sentence } from "./sentence.js" */
/** @import { Context, Meaning } from "./types.js" */

/** @param {Sentence} heard @param {Context} context @returns {Meaning} */
export function interpret(heard, context) {
  const meaning = renaming(heard, context) ?? meaningOf(settled(heard), context);
  const newTitle = heard.first("in_title");
  return { intent: "unknown", ...meaning, ...workshopIn(newTitle ? heard.upTo(newTitle) : heard) };
}

/** @param {Sentence} sentence @param {Context} context */
function meaningOf(sentence, context) {
  const change = isTakenBack(sentence) ? undefined : changeIn(sentence, context);
  if (change?.what_if) return change;
  return (
    request(sentence, context) ??
    change ??
    question(sentence, context) ??
    showing(sentence, context)
  );
}

/** "The yoga workshop" is never the one at hand, even if no title that is known fits.
 * @param {Sentence} sentence @returns {Partial<Meaning>} */
function workshopIn(sentence) {
  const workshops = sentence.first("other")?.names;
  if (workshops) return { workshop: workshops[0], workshops };
  if (sentence.has("title")) return { names_it: true };
  const name = sentence.has("activity") ? [] : unknownTitleIn(sentence);
  return name.length ? { workshop: written(name) } : {};
}

/** Before the noun, as in English, or after it, as in French. @param {Sentence} sentence */
function unknownTitleIn(sentence) {
  const noun = sentence.first("event");
  const lead = sentence.upTo(noun);
  const inFront = lead.beyond(lead.last("the"));
  if (inFront.terms.length && inFront.isOnly("unknown")) return inFront.terms;
  const next = sentence.after(noun, "of|topic");
  const isNamedAfter = is(noun, "named_after") && is(sentence.before(noun, "none"), "the");
  return next && isNamedAfter && is(next, "unknown") ? [next] : [];
}
