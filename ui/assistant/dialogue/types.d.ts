import type { Children } from "../../common/preact.js";
import type { Memory } from "../../memories/types.js";
import type { Workshop } from "../../workshop/model/workshop.js";
import type { Context, Meaning } from "../understanding/types.js";

export type { Meaning, Memory, Workshop };

/** `text` is spoken, and is also shown unless there is a `body`. */
export interface Reply {
  text: string;
  body?: Children;
  options?: Option[];
  /** Phrases to suggest when there is no option. */
  examples?: string[];
  /** Takes the next phrase as the answer to this reply, or gives nothing if it is not one. */
  hear?: (phrase: string, alone: Meaning) => Eventual | undefined;
  /** For a question that the page can answer too: when to look, and what to say once it has. */
  elsewhere?: { changed: Workshop["changed"]; settled(): Reply | null };
}

export type Eventual = Reply | Promise<Reply>;

/** One with a `name` is in a numbered list. One with a `meaning` is picked by a yes or a no. */
export interface Option {
  label: string;
  name?: string;
  meaning?: string;
  run: () => Eventual;
}

/** A brief, a patch of one, or a reply that the page has no type for. */
// biome-ignore lint/suspicious/noExplicitAny: their fields differ with the kind of brief.
export type Data = Record<string, any>;

/** What was said, and the workshop that it was understood with. */
export interface Request {
  phrase: string;
  meaning: Meaning;
  context: Context;
  workshop: Workshop;
}

/** A change that has been worked out, and neither tried nor saved. */
export interface Edit {
  /** The version to correct: the brief, or a memory that it links. */
  memory: Memory | null;
  patch: Data;
  /** What it does, to follow "shall I". */
  words: string;
}
