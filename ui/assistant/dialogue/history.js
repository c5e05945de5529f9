// What last changed, and taking it back.

import { formatInstant, formatList, t } from "../../app/i18n.js";
import { here } from "../../app/router.js";
import { same } from "../../briefs/changes/merge.js";
import { structureIn } from "../../briefs/structured.js";
import { call } from "../../mcp/connection.js";
import { changesBetween, readable } from "../../memories/changes.js";
import { listWorkshops, pageSource, restore } from "../../memories/memories.js";
import { gist } from "../../memories/memory-list.js";
import { History } from "../../workshop/model/history.js";
import { describePlan } from "./describing.js";
import { dayOf, open } from "./finding.js";
import { askToForget, lastNote, shorten } from "./notes.js";
import { after, confirm, MAX_LISTED, oneOf } from "./replies.js";

/** @import { Direction } from "../../workshop/model/history.js" */
/** @import { Data, Eventual, Memory, Reply, Request, Workshop } from "./types.js" */

/** For notes, and changes made elsewhere, which no workshop's history in this tab holds. By
 * "id version", the earlier version that an undo put back: the next undo goes on from there.
 * @type {Map<string, number>} */
const restored = new Map();

/** @param {Partial<Request>} request @returns {Promise<Reply>} */
export async function history({ workshop }) {
  const isOnAMemory = here.id && !here.route?.path.startsWith("/workshops/");
  if (isOnAMemory) return describeLastChange(await call("get_memory", { memory_id: here.id }));
  return workshop?.memory
    ? describeLastChange(workshop.memory)
    : withAnyWorkshop(describeLastChange);
}

/** Takes back the latest change to the workshop, to what it links, or to the note in hand.
 * @param {Partial<Request>} request @returns {Promise<Reply>} */
export async function undo({ workshop }) {
  const ids = new Set([lastNote.id, here.route?.section === "memories" && here.id].filter(Boolean));
  /** @type {(Memory | null)[]} */
  const notes = await Promise.all(
    [...ids].map((memory_id) => call("get_memory", { memory_id }).catch(() => null)),
  );
  const own =
    workshop?.memories.filter((each) => each === workshop.memory || each.version > 1) ?? [];
  const [latest] = [...own, ...notes]
    .filter((each) => each !== null)
    .toSorted((a, b) => b.updated_at.localeCompare(a.updated_at));
  if (!latest) return withAnyWorkshop((memory) => askToRestore(memory, memory.memory_id));
  if (latest.memory_id === lastNote.id && latest.version === 1) return askToForget(latest);
  if (!workshop || !own.includes(latest) || latest.status === "retired")
    return askToRestore(latest);
  if (workshop.canUndo) return askToStep(workshop, "undo");
  return workshop.canRedo ? { text: t.assistant.allUndone } : askToRestore(latest, workshop.id);
}

/** @param {Partial<Request>} request @returns {Eventual} */
export function redo({ workshop }) {
  return workshop?.canRedo ? askToStep(workshop, "redo") : { text: t.assistant.nothingToRedo };
}

/** The step that the timeline's own buttons would take. @param {Workshop} workshop @param {Direction} direction */
function askToStep(workshop, direction) {
  const next = () => new History(workshop.id).next(direction, workshop.memories);
  const step = next();
  const memory = workshop.memories.find(({ memory_id }) => memory_id === step?.memory_id);
  if (!step || !memory) return { text: t.assistant.allUndone };
  return askToGoBack(memory, step.version, async () => {
    // The timeline may have been edited since the question.
    if (!same(next(), step)) return { text: t.assistant.leftAlone };
    await workshop[direction](pageSource("assistant"));
    return after(t.assistant.changed(memory.version + 1), describePlan(await open(workshop.id)));
  });
}

/** @param {Memory} memory @param {string} [workshopId] @returns {Eventual} */
function askToRestore(memory, workshopId) {
  const { memory_id, title, version } = memory;
  const earlier = (restored.get(`${memory_id} ${version}`) ?? version) - 1;
  if (!earlier) return { text: t.assistant.nothingToUndo(title) };
  return askToGoBack(memory, earlier, async () => {
    const saved = await restore(memory, earlier, pageSource("assistant"));
    restored.set(`${memory_id} ${saved.version}`, earlier);
    const text = t.assistant.changed(saved.version);
    return workshopId ? after(text, describePlan(await open(workshopId))) : { text };
  });
}

/** @param {Memory} memory @param {number} earlier @param {() => Eventual} run */
async function askToGoBack({ memory_id, title, version }, earlier, run) {
  const [now, then] = await Promise.all(
    [version, earlier].map((each) => call("get_memory", { memory_id, version: each })),
  );
  return confirm(t.assistant.askUndo(title, earlier, difference(now, then)), run);
}

/** @param {(memory: Memory) => Eventual} goOn */
async function withAnyWorkshop(goOn) {
  const { results } = await listWorkshops(MAX_LISTED + 1);
  return results.length ? oneOf(results, dayOf, goOn) : { text: t.assistant.noWorkshop };
}

/** @param {Memory} memory */
async function describeLastChange({ memory_id, title, version }) {
  if (version === 1) return { text: t.assistant.neverChanged(title) };
  const { chain } = await call("history", { memory_id, offset: version - 2, limit: 2 });
  const [before, now] = await Promise.all(
    chain.map((/** @type {any} */ link) => readable(memory_id, link)),
  );
  return {
    text: t.assistant.lastChange(
      title,
      version,
      formatInstant(now.recorded_at),
      difference(before, now),
    ),
  };
}

/** @param {any} from @param {any} to @returns {string} */
function difference(from, to) {
  if (to.status === "retired") return t.assistant.wasForgotten(to.reason);
  /** @type {Data[] | null} */
  const changes = changesBetween(from, to);
  if (!changes) return t.assistant.nowSays(shorten(gist(to)));
  const listed = structureIn(to)
    ? changes
        .map(({ label, before, after }) =>
          t.labelled(label, [before, after].filter(Boolean).join(" → ")),
        )
        .join("; ")
    : formatList(
        changes.map(({ label, before, after }) =>
          t.assistant.fromTo(label.toLowerCase(), before, after),
        ),
      );
  return listed || t.assistant.sameFacts;
}
