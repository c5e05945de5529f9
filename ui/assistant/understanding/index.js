// From what a person says to an intent and its slots. It reads no store, and writes nothing.

import { english } from "./en/index.js";
import { french } from "./fr/index.js";
import { creation } from "./intents/creation.js";
import { note } from "./intents/notes.js";
import { shortAnswer } from "./intents/requests.js";
import { interpret } from "./interpret.js";
import { settled } from "./reading/settling.js";
import { termsIn } from "./reading/terms.js";
import { is, PADDING, Sentence } from "./sentence.js";
import { answered, withQuestion } from "./slots/missing.js";
import { idsOf, POINTER, sessionsAt } from "./slots/sessions.js";

/** @import { Context, Language, Meaning } from "./types.js" */

/** @type {Record<string, Language>} */
const LANGUAGES = { en: english, fr: french };

/**
 * @param {string} text
 * @param {string} code The page's language. Another is used if it explains more of the words.
 * @param {Context} context
 * @returns {Meaning}
 */
export function understand(text, code, context) {
  const { sentence, language } = read(text, code, context);
  // A note or a new title may hold any name, so these are read without the workshop's.
  const bare = new Sentence(termsIn(text, language, { ...context, workshop: null, others: [] }));
  const meaning =
    shortAnswer(sentence, context) ??
    (isAboutAnActivity(sentence) ? undefined : note(bare, context)) ??
    creation(settled(bare), context) ??
    interpret(sentence, context);
  return withQuestion(meaning);
}

/**
 * The meaning once this reply has filled what it lacked. Nothing if the reply is about something else.
 * @param {Meaning} meaning @param {string} reply @param {string} code @param {Context} context
 */
export function complete(meaning, reply, code, context) {
  const filled = answered(meaning, read(reply, code, context).sentence, context);
  return filled && withQuestion(filled);
}

/** Whether a text names something of the context's workshop.
 * @param {string} text @param {string} code @param {Context} context */
export function mentions(text, code, context) {
  return read(text, code, context).sentence.has("name");
}

/** The ids of the sessions that a reply such as "group 2's" or "the one at 11" points to.
 * @param {string} reply @param {string} code @param {Context} context */
export function sessionsNamed(reply, code, context) {
  const sentence = settled(read(reply, code, context).sentence);
  const isBare = sentence.isOnly(
    `${POINTER}|${PADDING}|the|it|owner|at|in|of|with|for|session_noun`,
  );
  return isBare && sentence.has(POINTER)
    ? idsOf(sessionsAt(sentence.all(POINTER), sentence, context))
    : [];
}

/** "Forget the quiz" drops the quiz, and no note. @param {Sentence} sentence */
function isAboutAnActivity(sentence) {
  const cue = sentence.first("forget");
  const object = sentence.after(cue);
  return (
    is(object, "activity") &&
    !is(cue, "forget_note") &&
    !is(sentence.after(object, "owner"), "unknown|note_noun")
  );
}

/** @param {string} text @param {string} code @param {Context} context */
function read(text, code, context) {
  const [best] = [...new Set([LANGUAGES[code], ...Object.values(LANGUAGES)])]
    .map((language, rank) => {
      const sentence = new Sentence(termsIn(text, language, context));
      const unknown = sentence.all("unknown").length;
      // A note is full of words that no lexicon has, so the other language must do clearly better.
      return { sentence, language, doubt: rank ? unknown * 1.5 + 0.5 : unknown };
    })
    .toSorted((a, b) => a.doubt - b.doubt);
  return best;
}
