// @ts-nocheck
// From a phrase to a reply: `{ text, body?, options?, examples? }`. `text` is spoken, and is also
// shown unless there is a `body` of elements.
//
// Understanding a phrase never writes. A write is the `run` of an option, which happens only when
// the very next phrase, or a press, picks that option.

import { language, t } from "../app/i18n.js";
import { absent } from "./absences.js";
import { recall, review } from "./answers.js";
import { understand } from "./grammar/index.js";
import { namedAmong } from "./naming.js";
import { forget, remember } from "./notes.js";
import { change, choose, download, history, list, options, prepare } from "./planning.js";
import { distrust, importFile, personal, verify, why } from "./pointers.js";

const help = () => ({ text: t.assistant.help, examples: t.assistant.examples.all });
const nothingAsked = () => ({ text: t.assistant.nothingAsked });

const HANDLERS = {
  prepare,
  change,
  absent,
  choose,
  options,
  download,
  history,
  list,
  remember,
  recall,
  review,
  forget,
  import: importFile,
  personal,
  why,
  verify,
  distrust,
  help,
  yes: nothingAsked,
  no: nothingAsked,
  pick: nothingAsked,
  unknown: () => ({ ...help(), text: `${t.assistant.notUnderstood} ${t.assistant.help}` }),
};

export async function respond(phrase, previous) {
  const meant = understand(phrase, language);
  const offered = previous?.options ?? [];
  const picked = pickedAmong(offered, meant, phrase);
  if (picked) return picked.run();
  if (offered.length && ["yes", "pick"].includes(meant.intent)) return previous;
  if (offered.length && meant.intent === "no") return { text: t.assistant.leftAlone };
  // Even if this request fails, a later yes must not answer the question that came before it.
  delete previous?.options;
  return HANDLERS[meant.intent](meant, phrase);
}

/** Options with a `name` make up a numbered list, and can be picked by number or by that name. */
function pickedAmong(offered, meant, phrase) {
  const listed = offered.filter(({ name }) => name);
  if (meant.intent === "pick") return listed[meant.index - 1];
  if (meant.intent !== "unknown") return offered.find(({ meaning }) => meaning === meant.intent);
  return namedAmong(listed, phrase);
}
