// What last changed, and taking it back.

import { formatInstant, formatList, t } from "../../app/i18n.js";
import { here } from "../../app/router.js";
import { structureIn } from "../../briefs/structured.js";
import { call } from "../../mcp/connection.js";
import { changesBetween, readable } from "../../memories/changes.js";
import { listWorkshops, pageSource, restore } from "../../memories/memories.js";
import { gist } from "../../memories/memory-list.js";
import { describePlan } from "./describing.js";
import { dayOf, open } from "./finding.js";
import { askToForget, lastNote, shorten } from "./notes.js";
import { after, confirm, MAX_LISTED, oneOf } from "./replies.js";

/** @import { Data, Eventual, Reply, Request } from "./types.js" */

/** By "id version", the earlier version that an undo put back: the next undo goes on from there.
 * @type {Map<string, number>} */
const restored = new Map();

/** @param {Partial<Request>} request @returns {Promise<Reply>} */
export async function history({ workshop }) {
  const isOnAMemory = here.id && !here.route?.path.startsWith("/workshops/");
  if (isOnAMemory) return describeLastChange(await call("get_memory", { memory_id: here.id }));
  return workshop ? describeLastChange(workshop.memory) : withAnyWorkshop(describeLastChange);
}

/** Takes back the latest change to the workshop, to what it links, or to the note in hand.
 * @param {Partial<Request>} request @returns {Promise<Reply>} */
export async function undo({ workshop }) {
  const { resources = [], roster } = workshop?.facts ?? {};
  const ids = new Set([lastNote.id, here.route?.section === "memories" && here.id].filter(Boolean));
  const notes = await Promise.all(
    [...ids].map((memory_id) => call("get_memory", { memory_id }).catch(() => null)),
  );
  const linked = [...resources, roster]
    .map((part) => part?.linked)
    .filter((each) => each?.version > 1);
  const [latest] = [workshop?.memory, ...linked, ...notes]
    .filter(Boolean)
    .toSorted((a, b) => b.recorded_at.localeCompare(a.recorded_at));
  if (!latest) return withAnyWorkshop((memory) => askToRestore(memory, memory.memory_id));
  if (latest.memory_id === lastNote.id && latest.version === 1) return askToForget(latest);
  return askToRestore(latest, notes.includes(latest) ? undefined : workshop?.id);
}

/** @param {Data} memory @param {string | undefined} workshopId @returns {Promise<Reply>} */
async function askToRestore({ memory_id, title, version }, workshopId) {
  const restore_version = (restored.get(`${memory_id} ${version}`) ?? version) - 1;
  if (!restore_version) return { text: t.assistant.nothingToUndo(title) };
  const [now, then] = await Promise.all(
    [version, restore_version].map((each) => call("get_memory", { memory_id, version: each })),
  );
  return confirm(t.assistant.askUndo(title, restore_version, difference(now, then)), async () => {
    const saved = await restore({ memory_id, version }, restore_version, pageSource("assistant"));
    restored.set(`${memory_id} ${saved.version}`, restore_version);
    const text = t.assistant.changed(saved.version);
    return workshopId ? after(text, describePlan(await open(workshopId))) : { text };
  });
}

/** @param {(memory: Data) => Eventual} goOn */
async function withAnyWorkshop(goOn) {
  const { results } = await listWorkshops(MAX_LISTED + 1);
  return results.length ? oneOf(results, dayOf, goOn) : { text: t.assistant.noWorkshop };
}

/** @param {Data} memory */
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
