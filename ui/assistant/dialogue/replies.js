// The two questions that the assistant asks, "shall I?" and "which one?", and how they are answered.

import { t } from "../../app/i18n.js";
import { orPropose } from "../../common/buttons.js";
import { wordsOf } from "../../common/text.js";
import { may, member, onlyProposes } from "../../mcp/access.js";

/** @import { Eventual, Meaning, Option, Reply } from "./types.js" */

export const MAX_LISTED = 6;
/** The words around a name in "the pottery one, please". */
const FRAMING = new Set(
  `the a one workshop class memory note option i mean meant it s is for about on with please thanks
   le la l les celui celle atelier souvenir de d du des sur pour avec je veux dire parle c est
   il te vous plait merci`.split(/\s+/),
);

/** The reply to a request that the person's role does not allow. @returns {Reply} */
export function notAllowed() {
  return { text: t.team.assistantCannot(t.team.roles[member?.role ?? ""]) };
}

/** Every such question is about a write.
 * @param {string} text @param {() => Eventual} run @param {Option[]} alternatives @returns {Reply} */
export function confirm(text, run, ...alternatives) {
  if (!may.write()) return notAllowed();
  const no = { label: t.assistant.no, meaning: "no", run: () => ({ text: t.assistant.leftAlone }) };
  return {
    text: onlyProposes() ? `${t.propose.assistantWill} ${text}` : text,
    options: [{ label: orPropose(t.assistant.yes), meaning: "yes", run }, no, ...alternatives],
  };
}

/** Goes on with the only item, or asks which of several is meant.
 * @template {Record<string, any>} T
 * @param {T[]} items Each has a `title`. @param {(item: T) => string} describe @param {(item: T) => Eventual} goOn */
export function oneOf(items, describe, goOn, question = t.assistant.whichOne) {
  return items.length === 1 ? goOn(items[0]) : listOf(items, describe, goOn, question);
}

/** @template {Record<string, any>} T
 * @param {T[]} items @param {(item: T) => string} describe @param {(item: T) => Eventual} goOn @param {string} question
 * @returns {Reply} */
export function listOf(items, describe, goOn, question) {
  const listed = items.slice(0, MAX_LISTED);
  const lines = listed.map(
    (item, index) => `${index + 1}. ${item.title}${describe(item) && ` (${describe(item)})`}`,
  );
  const more = items.length > listed.length ? [t.assistant.andOthers] : [];
  return {
    text: [question, ...lines, ...more].join("\n"),
    options: listed.map((item, index) => ({
      label: `${index + 1}. ${item.title}`,
      name: item.title,
      run: () => goOn(item),
    })),
  };
}

/** @param {string} lead @param {Reply} reply @returns {Reply} */
export function after(lead, reply) {
  return { ...reply, text: `${lead} ${reply.text}`.trim() };
}

/** @param {Option[]} offered @param {Meaning} meaning @param {string} phrase */
export function pickedAmong(offered, { intent, index = 0 }, phrase) {
  const listed = offered.filter(({ name }) => name);
  if (intent === "pick") return listed[index - 1];
  return offered.find(({ meaning }) => meaning === intent) ?? namedAmong(listed, phrase);
}

/** Every word must belong to the name or frame it, so that "not pottery" picks nothing.
 * @param {Option[]} listed @param {string} phrase */
function namedAmong(listed, phrase) {
  if (phrase.includes("?")) return undefined;
  const said = wordsOf(phrase).filter((/** @type {string} */ word) => !FRAMING.has(word));
  const named = listed.filter(({ name }) =>
    said.every((/** @type {string} */ word) => wordsOf(name).includes(word)),
  );
  // "Pottery" is Pottery, even beside "Advanced pottery".
  const whole = named.filter(({ name }) => wordsOf(name).join() === said.join());
  const [only, ...others] = whole.length ? whole : named;
  return said.length && !others.length ? only : undefined;
}
