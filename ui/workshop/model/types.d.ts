// The server's replies, as far as the page reads them. docs/tools.md has the whole of each.

import type { Memory } from "../../memories/types.js";

// biome-ignore lint/suspicious/noExplicitAny: the server has more fields than are listed here
type Fields = Record<string, any>;

export type { Memory };

/** A resource or a roster. If it is a memory of its own, `linked` is that memory. */
export interface Part extends Fields {
  linked?: Memory;
}

export interface Resource extends Part {
  key: string;
  kind: string;
  name: string;
}

export interface Roster extends Part {
  people?: Fields[];
}

/** A full brief with its links followed. */
export interface Facts {
  memory: Memory;
  brief: Fields & { days: { date: string; start: string; end: string }[] };
  resources: Resource[];
  roster?: Roster;
}

/** A simple plan's sessions have only `group`, `participants`, `start` and `end`. */
export interface Session extends Fields {
  id: string;
  activity: string;
  title: string;
  day: string;
  date: string;
  start: string;
  end: string;
  room: string | null;
  staff: string[];
  participants: number;
}

/** Someone who has a place. */
export interface Person {
  id: string;
  name: string;
  group: string;
  ranks: Record<string, number>;
  choice_sessions: string[];
}

export interface Change {
  session: string;
  before: Session | null;
  after: Session | null;
}

export interface Notice {
  audience: string;
  name?: string;
  text: string;
}

export interface Option extends Fields {
  strategy: string;
  label: string;
  feasible: boolean;
  reasons: string[];
  changes: Change[];
}

export interface Release extends Fields {
  decision_id: string;
  release: number;
  released_at: string;
  standing: string;
  reasons: string[];
  notices: Notice[];
  changes: Change[];
}

/** What `prepare_workshop` gives, with what `explain` says of the last `release`. */
export interface Plan extends Fields {
  status: "ready" | "needs_decision" | "blocked";
  inputs: Fields;
  sessions: Session[];
  released_sessions: Session[];
  cancelled_sessions: Session[];
  options: Option[];
  changes: Change[];
  notices: Notice[];
  reasons: string[];
  warnings: string[];
  people?: Person[];
  release?: Release;
}

/** Which file of a plan. By default, the text for everyone. */
export interface Wanted {
  format?: string;
  audience?: string;
  document?: string;
  paper?: string;
  timezone?: string;
}
