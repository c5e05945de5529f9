// A new workshop: asks for what was not said, reads it all back, and stores it on a yes.

import { t } from "../../app/i18n.js";
import { go } from "../../app/router.js";
import { BRIEF_SCHEMA, summarise } from "../../briefs/brief.js";
import { addMinutes, lengthOf } from "../../common/clock.js";
import { blankDraft, keepDraft } from "../../editor/model/drafts.js";
import { may } from "../../mcp/access.js";
import { randomId } from "../../mcp/client.js";
import { pageSource, remember } from "../../memories/memories.js";
import { exampleBrief, storeExample } from "../../workshop/model/example.js";
import { askFor, filling } from "./asking.js";
import { open } from "./finding.js";
import { show } from "./planning.js";
import { confirm, notAllowed } from "./replies.js";
import { contextOf } from "./scene.js";

/** @import { Data, Meaning, Option, Reply } from "./types.js" */

const LONGEST_SESSION = 480;

/** @param {Meaning} meaning @returns {Reply} */
export function create(meaning) {
  if (!may.write()) return notAllowed();
  if (!meaning.title && !meaning.date) return offerExample(meaning);
  if (meaning.ask)
    return { ...askFor(meaning, contextOf(null), create), options: [formOption(meaning)] };
  const { start = "", end = "", participants } = meaning;
  if (end <= start)
    return {
      text: t.assistant.outsideTheDay,
      hear: filling({ ...meaning, ask: "end" }, contextOf(null), create),
    };
  const brief = {
    schema: BRIEF_SCHEMA,
    title: meaning.title,
    timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    capacity: participants,
    session_minutes: Math.min(lengthOf({ start, end }), LONGEST_SESSION),
    transition_minutes: 0,
    ...fieldsIn(meaning),
  };
  const store = () =>
    opened(
      remember({ title: brief.title, content: brief, source_refs: [pageSource("assistant")] }),
    );
  return confirm(t.assistant.askCreate(brief.title, summarise(brief)), store, formOption(meaning));
}

/** With neither a title nor a date, the fictional example is offered. @param {Meaning} meaning @returns {Reply} */
export function offerExample(meaning) {
  const example = exampleBrief();
  const end = meaning.start && addMinutes(meaning.start, lengthOf(example));
  const brief = { ...example, ...(end && { end }), ...fieldsIn(meaning) };
  const reply = confirm(
    t.assistant.askExample(brief.title, summarise(brief)),
    () => opened(storeExample(brief)),
    formOption(meaning),
  );
  const naming = filling({ ...meaning, ask: "title" }, contextOf(null), create);
  return {
    ...reply,
    hear: (phrase, alone) => (alone.intent === "unknown" ? naming?.(phrase, alone) : undefined),
  };
}

/** @param {Promise<Data>} storing */
async function opened(storing) {
  return show({ workshop: await open((await storing).memory_id) });
}

/** Opens the form with what was said, beside any other draft. @param {Meaning} meaning @returns {Option} */
function formOption(meaning) {
  const values = Object.entries(fieldsIn(meaning)).map(([name, value]) => [name, String(value)]);
  const run = () => {
    const key = randomId();
    keepDraft(key, blankDraft("workshop", Object.fromEntries(values)));
    go(`/workshops/${key}/new`);
    return { text: t.assistant.formOpened };
  };
  return { label: t.assistant.theForm, run };
}

/** @param {Meaning} meaning */
function fieldsIn({
  title,
  date,
  start,
  end,
  participants,
  seats,
  session_minutes,
  break_minutes,
}) {
  const fields = {
    title,
    event_date: date,
    start,
    end,
    participants,
    capacity: seats,
    session_minutes,
    transition_minutes: break_minutes,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}
