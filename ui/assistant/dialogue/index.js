// From a phrase to a reply. Understanding never writes: a write is the `run` of an option, which
// happens only when the very next phrase, or a press, picks that option.

import { language, t } from "../../app/i18n.js";
import { understand } from "../understanding/index.js";
import { absent } from "./absences.js";
import { recall, review } from "./answers.js";
import { askFor } from "./asking.js";
import { create } from "./creating.js";
import { changeEvent } from "./event-edits.js";
import { withItsWorkshop } from "./finding.js";
import { freeTime } from "./free-time.js";
import { history, redo, undo } from "./history.js";
import { forget, remember } from "./notes.js";
import { choose, download, list, options, show } from "./planning.js";
import { distrust, importFile, personal, verify, why } from "./pointers.js";
import { pickedAmong } from "./replies.js";
import { contextOf } from "./scene.js";
import { seat, wishes } from "./seats.js";
import { cancel, cancelWhole, late, move, resize, swap } from "./session-edits.js";
import { answer, answerFromSchedule } from "./timetable.js";

/** @import { Eventual, Meaning, Reply, Request } from "./types.js" */

const help = () => ({ text: t.assistant.help, examples: t.assistant.examples.all });
const nothingAsked = () => ({ text: t.assistant.nothingAsked });
const unknown = () => ({ ...help(), text: `${t.assistant.notUnderstood} ${t.assistant.help}` });

/** These need no workshop. @type {Record<string, (meaning: Meaning) => Eventual>} */
const ALONE = {
  create,
  list,
  remember,
  forget,
  review,
  verify,
  distrust,
  help,
  yes: nothingAsked,
  no: nothingAsked,
  pick: nothingAsked,
};

/** @type {Record<string, (request: Request) => Eventual>} */
const ABOUT_A_WORKSHOP = {
  change: changeEvent,
  move,
  swap,
  seat,
  wishes,
  resize,
  late,
  absent,
  cancel,
  cancel_event: cancelWhole,
  question: answer,
  show,
  choose,
  options,
  download,
  personal,
  why,
};

/** These use a workshop if one is at hand. @type {Record<string, (request: Partial<Request> & { meaning: Meaning }) => Eventual>} */
const WITH_OR_WITHOUT = {
  question: answerFromSchedule,
  recall: (request) =>
    request.meaning.stranger ? answerFromSchedule(request) : recall(request.meaning),
  free_time: freeTime,
  import: importFile,
  history,
  undo,
  redo,
  unknown,
};

/** @param {string} phrase @param {Reply | null} previous @returns {Promise<Reply>} */
export async function respond(phrase, previous) {
  const alone = understand(phrase, language, contextOf(null));
  const { options: offered = [], hear } = previous ?? {};
  const picked = pickedAmong(offered, alone, phrase);
  if (picked) return picked.run();
  if (previous && (offered.length || hear)) {
    if (alone.intent === "no") return { text: t.assistant.leftAlone };
    if (alone.intent === "yes" || (alone.intent === "pick" && offered.length))
      return hear?.(phrase, alone) ?? previous;
    // Even if this phrase fails, a later yes must not answer the question that came before it.
    previous.options = previous.hear = undefined;
  }
  return (
    hear?.(phrase, alone) ??
    (ALONE[alone.intent] ? actAlone(alone) : withItsWorkshop(phrase, act, needsWorkshop))
  );
}

/** @param {Meaning} meaning @returns {Eventual} */
function actAlone(meaning) {
  if (!meaning.ask || meaning.intent === "create") return ALONE[meaning.intent](meaning);
  return askFor(meaning, contextOf(null), actAlone);
}

/** @param {Meaning} meaning */
function needsWorkshop({ intent }) {
  return intent in ABOUT_A_WORKSHOP && !(intent in WITH_OR_WITHOUT);
}

/** @param {Omit<Request, "workshop"> & Partial<Request>} request @returns {Eventual} */
function act(request) {
  const { meaning, workshop, context, phrase } = request;
  if (ALONE[meaning.intent]) return actAlone(meaning);
  if (!workshop || !ABOUT_A_WORKSHOP[meaning.intent])
    return WITH_OR_WITHOUT[meaning.intent](request);
  if (meaning.stranger) return { text: t.assistant.nobodyCalled(meaning.stranger) };
  if (meaning.outside) return { text: t.assistant.outsideTheDay };
  if (!meaning.ask) return ABOUT_A_WORKSHOP[meaning.intent]({ ...request, workshop });
  const choosing = (/** @type {string[]} */ picked) => {
    const narrowed = { ...context, chosen: [...(context.chosen ?? []), ...picked] };
    return act({ ...request, context: narrowed, meaning: understand(phrase, language, narrowed) });
  };
  return askFor(meaning, context, (filled) => act({ ...request, meaning: filled }), choosing);
}
