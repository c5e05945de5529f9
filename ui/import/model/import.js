// @ts-nocheck
// One file on its way in: what was answered about it, its preview, and the writes that store it.

import { language } from "../../app/i18n.js";
import { onlyProposes } from "../../mcp/access.js";
import { call, write } from "../../mcp/connection.js";
import {
  accepts,
  destinationOf,
  likelyOwner,
  memoryToCorrect,
  whereItWent,
} from "./destination.js";
import { patchMemory, patchPart } from "../../briefs/facts.js";
import { correct, pageSource } from "../../memories/memories.js";
import { asFullBrief } from "./new-briefs.js";
import { AGENDA_SCHEMA, ROSTER_SCHEMA, structureIn } from "../../briefs/structured.js";

/** The values of `into` that are no memory's id. */
export const [NEW_WORKSHOP, ON_ITS_OWN] = ["new", "alone"];
/** The value of `replaces` for a calendar that joins the others. */
export const ANOTHER = "another";

const TABLE_KINDS = { [ROSTER_SCHEMA]: "roster", [AGENDA_SCHEMA]: "agenda" };

export class Import {
  /** The answers: roles by column, the kind of table, a sheet, the titles on offer, and whose calendar it is. */
  columns = {};
  kind;
  sheet;
  /** Undefined while the server is to detect it. */
  encoding;
  offered = "";
  ownerKey;
  replaces;
  /** Whether it adds to the list or replaces it, and whether erased people come back. */
  mode;
  includeErased;
  /** Whether those who came from no file are to leave the roster. */
  removeOthers = false;
  /** What the organiser calls the room of a simple workshop that becomes a full one. */
  roomName = "";

  destination = null;
  preview = null;
  /** False from an answer until the preview that takes it into account. */
  isPreviewed = false;
  /** True if it goes where a file of the same name went before. */
  isAgain = false;
  /** What `store` would still have had to do, had it not stopped: a key of `t.inbox.remaining`. */
  remaining = null;
  /** A calendar that was stored but not yet linked, so that a second try does not store two. */
  #unlinked = null;

  /** `file` is `{ filename, base64 }` or `{ text }`. */
  constructor(file, source, into) {
    Object.assign(this, { file, source, into });
  }

  get owner() {
    if (this.preview?.kind !== "calendar") return undefined;
    return this.destination?.owners.find(({ key }) => key === this.ownerKey);
  }

  get needsOwner() {
    const { preview, destination } = this;
    return preview.kind === "calendar" && Boolean(destination?.facts || destination?.owners.length);
  }

  /** An agenda replaces the activity that would hold the seats, and a calendar needs an owner. */
  get needsRoom() {
    return Boolean(this.destination?.toConvert) && this.preview.kind !== "roster";
  }

  /** The file is read once to learn its kind, and again beside the memory that it would correct. */
  async read() {
    this.isPreviewed = false;
    if (!this.into && this.file.filename) {
      this.into = await whereItWent(this.source);
      this.isAgain = Boolean(this.into);
    }
    const isMemory = this.into && ![NEW_WORKSHOP, ON_ITS_OWN].includes(this.into);
    this.destination = isMemory ? await destinationOf(this.into) : null;
    this.preview = await this.#dryRun();
    this.#settle();
    const corrected = this.#corrected();
    if (corrected) this.preview = await this.#dryRun(corrected);
    this.isPreviewed = true;
  }

  /** Returns the server's reply. */
  async store(title) {
    const { destination, owner, source } = this;
    let corrected = this.#corrected();
    if (destination?.toConvert) {
      this.remaining = "file";
      const converted = await correct(destination.memory, {
        content: asFullBrief(destination.toConvert, this.roomName),
        source_refs: [pageSource("import")],
      });
      this.destination = await destinationOf(converted.memory_id);
      corrected = this.#corrected();
    }
    const removes = this.removeOthers && "removal";
    this.remaining =
      this.into === NEW_WORKSHOP ? "workshop" : owner && !corrected ? "link" : removes;
    const stored =
      this.#unlinked ??
      (await write(
        "import_file",
        { ...this.#arguments(corrected), source_refs: [source], title },
        this.preview.warnings,
      ));
    this.remaining = null;
    if (owner && !corrected) await this.#link((this.#unlinked = stored));
    if (this.removeOthers && stored.roster?.added_by_hand.length) await removeUnimported(stored);
    return stored;
  }

  /** The source is judged on storing: if it was revoked, the preview is where to give another. */
  #dryRun(corrected) {
    const source_refs = [pageSource("preview")];
    return call("import_file", { ...this.#arguments(corrected), source_refs, dry_run: true });
  }

  /** Adding to a list loses no one's work, so it starts from the latest version. */
  async #link({ memory_id }) {
    this.destination = await destinationOf(this.into);
    const patch = { calendars: { add: [memory_id] } };
    await patchPart(this.destination.facts, this.owner, patch, [pageSource("import")]);
  }

  /** Give a likely answer wherever there is none, or none that suits this kind of file. */
  #settle() {
    const { kind, title } = this.preview;
    if (this.destination && !accepts(this.destination, kind))
      Object.assign(this, { destination: null, into: null, isAgain: false });
    if (!this.destination && !placesFor(kind).includes(this.into)) this.into = placesFor(kind)[0];
    if (!this.needsOwner) return;
    if (!this.owner) this.ownerKey = likelyOwner(this.destination, this.preview)?.key;
    const calendars = this.owner?.calendars ?? [];
    if (!calendars.length) return;
    if (this.replaces === ANOTHER || calendars.some((each) => each.memory_id === this.replaces))
      return;
    // Under another name it may be another calendar, whose absences must not replace these.
    this.replaces = calendars.find((each) => each.title === title)?.memory_id ?? ANOTHER;
  }

  #corrected() {
    const calendar = this.owner?.calendars.find(({ memory_id }) => memory_id === this.replaces);
    return this.destination && memoryToCorrect(this.destination, this.preview.kind, calendar);
  }

  #arguments(corrected) {
    const typed = this.offered.split("\n").map((title) => title.trim());
    const { memory, facts, titles: ofBrief } = this.destination ?? {};
    // A brief that takes the file itself knows its own titles.
    const titles = facts ? (corrected === memory ? [] : ofBrief) : typed.filter(Boolean);
    return {
      ...this.file,
      memory_id: corrected?.memory_id,
      expected_version: corrected?.version,
      columns: Object.keys(this.columns).length ? this.columns : undefined,
      kind: this.kind ?? TABLE_KINDS[memory?.content_schema],
      sheet: this.sheet,
      encoding: this.encoding,
      mode: this.mode,
      include_erased: this.includeErased,
      activities: titles.length ? titles : undefined,
      language,
    };
  }
}

async function removeUnimported({ memory_id, version }) {
  const memory = await call("get_memory", { memory_id, version });
  const structure = structureIn(memory);
  const roster = structure.roster ?? structure;
  const leaving = new Set(roster.people.filter(({ imported }) => !imported).map(({ id }) => id));
  const patch = {
    people: Object.fromEntries([...leaving].map((id) => [id, null])),
    apart: roster.apart?.filter((pair) => !pair.some((id) => leaving.has(id))),
  };
  const sources = [pageSource("import")];
  await patchMemory(memory, structure.roster ? { roster: patch } : patch, sources);
}

/** Where a file can go besides a workshop that exists. */
export function placesFor(kind) {
  return {
    // A workshop cannot link a roster that is only proposed.
    roster: onlyProposes() ? [ON_ITS_OWN] : [NEW_WORKSHOP, ON_ITS_OWN],
    agenda: [NEW_WORKSHOP],
    calendar: [ON_ITS_OWN],
  }[kind];
}
