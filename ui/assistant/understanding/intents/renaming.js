// A new title, which is kept as it was written.

import { isNotMeant, isQuestion, isSupposed } from "../mood.js";
import { asTitle, is, quotedIn } from "../sentence.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Reader, Term } from "../types.js" */

/** What may stand between the verb and the title, as in "rename the pottery workshop to". */
const OBJECT = "the|of|event|it|owner|set|filler|pause";

/** @type {Reader} */
export function renaming(sentence) {
  const cue = sentence.first("rename");
  if (!cue || isAPhoneCall(cue, sentence)) return undefined;
  const before = sentence.around(cue).upTo(cue);
  const isOfAnother =
    before.has("name") ||
    before.hasEach("new", "event") ||
    (is(cue, "title_noun") && before.has("unknown"));
  const isRefused = isNotMeant(before) || isQuestion(before) || isOfAnother;
  const last = isRefused ? undefined : lastBeforeTitle(cue, sentence);
  if (!last) return isDisliked(cue, sentence) ? { intent: "change", ask: "title" } : undefined;
  const title = titleAfter(last, sentence);
  return {
    intent: "change",
    title,
    ask: title ? undefined : "title",
    what_if:
      isSupposed(sentence.without(sentence.beyond(last).all("supposing|tentative"))) || undefined,
  };
}

/** "Appelle le traiteur" names nothing, unlike "appelle-le Poterie" and "on va l'appeler Poterie".
 * @param {Term} cue @param {Sentence} sentence */
function isAPhoneCall(cue, sentence) {
  if (!is(cue, "phones") || cue.text[cue.to] === "-") return false;
  const [first, second] = sentence.beyond(cue).terms;
  const hasPronoun = /\b[ls]['’ ]\s*\w+$/i.test(cue.text.slice(0, cue.to));
  const isOfTheEvent =
    is(first, "event") || is(second, "event") || (is(first, "it") && !is(first, "the"));
  return !(hasPronoun || isOfTheEvent || (is(first, "the") && isCapitalised(second)));
}

/** @param {Term | undefined} term */
function isCapitalised(term) {
  return /^\p{Lu}/u.test(term?.said ?? "");
}

/** "I don't like the title, let's change it." @param {Term} cue @param {Sentence} sentence */
function isDisliked(cue, sentence) {
  const wish = sentence.clauses().find((clause) => clause.has("set|new") && !isNotMeant(clause));
  return is(cue, "title_noun") && wish && !isQuestion(wish) && !sentence.has("name|heads");
}

/** Nothing if what follows the cue is no title. @param {Term} cue @param {Sentence} sentence */
function lastBeforeTitle(cue, sentence) {
  const link = sentence.after(cue, OBJECT);
  const isNoun = is(cue, "title_noun");
  const renamesASession = is(link, "name") && is(sentence.after(link, "session_noun"), "to|as");
  if (renamesASession) return undefined;
  // In "appelle-le Poterie pour tous", "pour" belongs to the title.
  if (link && is(link, "to|as|be") && (isNoun || !is(link, "for|with"))) {
    const next = sentence.after(link, "none");
    return is(link, "to") && next?.said === "be" ? next : link;
  }
  const [first, second] = sentence.beyond(cue).terms;
  const isIntroduced = sentence.around(cue).upTo(cue).has("set|new") || is(first, "pause");
  if (isNoun && !isIntroduced) return undefined;
  if (!is(first, "the|it") || isCapitalised(first)) return cue;
  const isItsObject =
    is(second, "event|it") && !is(second, "title|other") && !isCapitalised(second);
  return isItsObject ? second : first;
}

/** @param {Term} last @param {Sentence} sentence */
function titleAfter(last, sentence) {
  const words = sentence.beyond(last).terms;
  while (is(words[0], "pause|correction|put|closing") && !isCapitalised(words[0])) words.shift();
  const aside = words.findIndex(
    (term, at) => (at > 0 && is(term, "because|verdict")) || isAside(term, words[at + 1]),
  );
  if (aside >= 0) words.length = aside;
  while (is(words.at(-1), "polite|pause|correction|closing")) words.pop();
  words[0]?.tags.add("in_title");
  const isOnlyTheObject =
    words.length < 4 && is(words[0], "of|the") && words.every((term) => is(term, "of|the|event"));
  if (!words.length || isOnlyTheObject) return undefined;
  return asTitle(quotedIn(last.text) ?? last.text.slice(words[0].from, words.at(-1)?.to));
}

/** A title may hold a comma, as in "Earth, wind and fire", but no second clause.
 * @param {Term} term @param {Term | undefined} next */
function isAside(term, next) {
  return is(term, "pause") && (term.said === "." || is(next, "we|it|polite|the|so|be|filler"));
}
