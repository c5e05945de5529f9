// One file on its way in: what was answered about it, its preview, and the writes that store it.

import { language } from "../../app/i18n.js";
import { patchMemory, patchPart } from "../../briefs/facts.js";
import { AGENDA_SCHEMA, ROSTER_SCHEMA, structureIn } from "../../briefs/structured.js";
import { ownZone } from "../../editor/model/kinds.js";
import { onlyProposes } from "../../mcp/access.js";
import { call, write } from "../../mcp/connection.js";
import { correct, pageSource } from "../../memories/memories.js";
import {
  accepts,
  destinationOf,
  likelyOwner,
  memoryToCorrect,
  whereItWent,
} from "./destination.js";
import { asFullBrief, likelyFirstDay } from "./new-briefs.js";

/** @import { Destination, Memory } from "./destination.js" */
/** @import { Kind, Preview } from "./reply.js" */
/**
 * The arguments of `import_file` that the organiser gave.
 * @typedef {object} Said
 * @property {Record<string, string>} [columns]
 * @property {Record<string, string>} [answers]
 * @property {Kind} [kind]
 * @property {string} [sheet]
 * @property {string} [encoding]
 * @property {string} [mode]
 * @property {boolean} [include_erased]
 */

/** The values of `into` that are no memory's id. */
export const [NEW_WORKSHOP, ON_ITS_OWN] = ["new", "alone"];
/** The value of `replaces` for a calendar that joins the others. */
export const ANOTHER = "another";

/** @type {Record<string, Kind>} */
const TABLE_KINDS = { [ROSTER_SCHEMA]: "roster", [AGENDA_SCHEMA]: "agenda" };

export class Import {
  /** @type {Said} */
  said = {};
  /** The titles on offer, one on each line. */
  offered = "";
  /** In a new workshop, the date that "Day 2" and "Tuesday" count from. */
  firstDay = likelyFirstDay();
  /** Whose calendar it is. @type {string | undefined} */
  ownerKey;
  /** Which of their calendars it updates. @type {string | undefined} */
  replaces;
  /** Whether those who came from no file are to leave the roster. */
  removeOthers = false;
  /** What the organiser calls the room of a simple workshop that becomes a full one. */
  roomName = "";
  /** Where the file comes from, if the organiser says so. @type {string | undefined} */
  typedSource;

  /** @type {Destination | null} */
  destination = null;
  /** @type {Preview | null} */
  preview = null;
  /** False from an answer until the preview that takes it into account. */
  isPreviewed = false;
  /** True if it goes where a file of the same name went before. */
  isAgain = false;
  /** What `store` would still have had to do, had it not stopped: a key of `t.inbox.remaining`. */
  remaining = "";
  /** What had been said before each answer. @type {Said[]} */
  #earlier = [];
  /** A calendar that was stored but not yet linked, so that a second try does not store two. */
  #unlinked = /** @type {any} */ (null);

  /**
   * @param {{ filename?: string, base64?: string, text?: string }} file
   * @param {string} [into] A memory's id, `NEW_WORKSHOP` or `ON_ITS_OWN`.
   */
  constructor(file, into) {
    this.file = file;
    this.into = into;
    this.ownSource = file.filename ? `file:${file.filename}` : pageSource("paste");
  }

  get source() {
    return this.typedSource?.trim() || this.ownSource;
  }

  get owner() {
    if (this.preview?.kind !== "calendar") return undefined;
    return this.destination?.owners.find(({ key }) => key === this.ownerKey);
  }

  get needsOwner() {
    const { preview, destination } = this;
    return (
      preview?.kind === "calendar" && Boolean(destination?.facts || destination?.owners.length)
    );
  }

  /** An agenda replaces the activity that would hold the seats, and a calendar needs an owner. */
  get needsRoom() {
    return Boolean(this.destination?.toConvert) && this.preview?.kind !== "roster";
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Adds to what was said, as the options of the server's questions ask. @param {Said} more */
  say(more) {
    const { said } = this;
    this.#earlier.push(said);
    // Another sheet or kind of table has other columns.
    const kept = more.sheet || more.kind ? {} : said;
    this.said = {
      ...said,
      ...more,
      columns: { ...kept.columns, ...more.columns },
      answers: { ...kept.answers, ...more.answers },
      mode: more.mode ?? kept.mode,
    };
  }

  undo() {
    this.said = this.#earlier.pop() ?? this.said;
  }

  /** The answers about one event's people and days say nothing of another. @param {string} into */
  sendTo(into) {
    const unsettled = { ownerKey: undefined, replaces: undefined, removeOthers: false };
    Object.assign(this, unsettled, { into, isAgain: false });
    this.said = { ...this.said, mode: undefined, answers: undefined };
    this.#earlier = [];
  }

  /**
   * The file is read beside the memory that it would correct, whose days and titles tell what
   * "Tuesday" or a column means. If it turns out to belong elsewhere, it is read again for there.
   */
  async read() {
    this.isPreviewed = false;
    if (!this.into && this.file.filename) {
      this.into = await whereItWent(this.source);
      this.isAgain = Boolean(this.into);
    }
    const { into } = this;
    const isMemory = into && ![NEW_WORKSHOP, ON_ITS_OWN].includes(into);
    this.destination = isMemory ? await destinationOf(into) : null;
    const supposed = this.#corrected();
    let refusal;
    this.preview = await this.#dryRun(supposed).catch((error) => {
      if (!supposed) throw error;
      refusal = error;
      return this.#dryRun();
    });
    this.#settle(this.preview);
    const corrected = this.#corrected();
    if (corrected !== supposed) this.preview = await this.#dryRun(corrected);
    else if (refusal) throw refusal;
    this.isPreviewed = true;
  }

  /** Returns the server's reply. @param {string} [title] */
  async store(title) {
    const { destination, owner, source } = this;
    let corrected = this.#corrected();
    if (destination?.toConvert) {
      this.remaining = "file";
      const content = asFullBrief(destination.toConvert, this.roomName.trim());
      const edit = /** @type {any} */ ({ content, source_refs: [pageSource("import")] });
      const converted = await correct(destination.memory, edit);
      this.destination = await destinationOf(converted.memory_id);
      corrected = this.#corrected();
    }
    const removes = this.removeOthers ? "removal" : "";
    this.remaining =
      this.into === NEW_WORKSHOP ? "workshop" : owner && !corrected ? "link" : removes;
    const stored =
      this.#unlinked ??
      (await write(
        "import_file",
        { ...this.#arguments(corrected), source_refs: [source], title },
        this.preview?.warnings,
      ));
    this.remaining = "";
    if (destination && owner && !corrected) await this.#link(destination, stored);
    if (this.removeOthers && stored.roster?.added_by_hand.length) await removeUnimported(stored);
    return stored;
  }

  /**
   * The source is judged on storing: if it was revoked, the preview is where to give another.
   * @param {Memory} [corrected]
   * @returns {Promise<Preview>}
   */
  #dryRun(corrected) {
    const source_refs = [pageSource("preview")];
    return call("import_file", { ...this.#arguments(corrected), source_refs, dry_run: true });
  }

  /**
   * Adding to a list loses no one's work, so it starts from the latest version.
   * @param {Destination} destination
   * @param {Memory} calendar
   */
  async #link({ memory }, calendar) {
    this.#unlinked = calendar;
    this.destination = await destinationOf(memory.memory_id);
    const patch = { calendars: { add: [calendar.memory_id] } };
    await patchPart(this.destination.facts, this.owner, patch, [pageSource("import")]);
  }

  /**
   * Give a likely answer wherever there is none, or none that suits this kind of file.
   * @param {Preview} preview
   */
  #settle(preview) {
    const { kind, title } = preview;
    if (this.destination && !accepts(this.destination, kind))
      Object.assign(this, { destination: null, into: undefined, isAgain: false });
    const places = placesFor(kind);
    if (!this.destination && !places.includes(this.into ?? "")) this.into = places[0];
    if (!this.destination || !this.needsOwner) return;
    if (!this.owner) this.ownerKey = likelyOwner(this.destination, preview)?.key;
    const calendars = this.owner?.calendars ?? [];
    if (!calendars.length) return;
    if (this.replaces === ANOTHER || calendars.some((each) => each.memory_id === this.replaces))
      return;
    // Under another name it may be another calendar, whose absences must not replace these.
    this.replaces = calendars.find((each) => each.title === title)?.memory_id ?? ANOTHER;
  }

  /** Until it has been read, the file is supposed to be a table. */
  #corrected() {
    if (!this.destination) return undefined;
    const kind = this.preview?.kind ?? this.#kindOfTable() ?? "roster";
    const calendar = this.owner?.calendars.find(({ memory_id }) => memory_id === this.replaces);
    return memoryToCorrect(this.destination, kind, calendar);
  }

  /** @returns {Kind | undefined} */
  #kindOfTable() {
    return this.said.kind ?? TABLE_KINDS[this.destination?.memory.content_schema ?? ""];
  }

  /** @param {Memory} [corrected] */
  #arguments(corrected) {
    const typed = this.offered.split("\n").map((title) => title.trim());
    const { memory, facts, toConvert, titles: ofBrief = [] } = this.destination ?? {};
    // A brief that takes the file itself knows its own titles.
    const titles = facts ? (corrected === memory ? [] : ofBrief) : typed.filter(Boolean);
    // The server cannot look up the days and the zone of a full brief that is yet to be stored.
    const event = memory
      ? { first_day: toConvert?.event_date, timezone: toConvert?.timezone }
      : { first_day: this.firstDay, timezone: ownZone() };
    return {
      ...this.file,
      ...this.said,
      answers: { ...this.said.answers, ...event },
      memory_id: corrected?.memory_id,
      expected_version: corrected?.version,
      kind: this.#kindOfTable(),
      activities: titles.length ? titles : undefined,
      language,
    };
  }
}

/** @param {Memory} stored */
async function removeUnimported({ memory_id, version }) {
  const memory = await call("get_memory", { memory_id, version });
  const structure = structureIn(memory);
  /** @type {{ people: { id: string, imported?: string }[] }} */
  const { people } = structure.roster ?? structure;
  const leaving = people.filter(({ imported }) => !imported);
  const patch = { people: Object.fromEntries(leaving.map(({ id }) => [id, null])) };
  const sources = [pageSource("import")];
  await patchMemory(memory, structure.roster ? { roster: patch } : patch, sources);
}

/** Where a file can go besides a workshop that exists. @param {Kind} kind */
export function placesFor(kind) {
  return {
    // A workshop cannot link a roster that is only proposed.
    roster: onlyProposes() ? [ON_ITS_OWN] : [NEW_WORKSHOP, ON_ITS_OWN],
    agenda: [NEW_WORKSHOP],
    calendar: [ON_ITS_OWN],
  }[kind];
}
