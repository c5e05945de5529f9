// What understanding takes, and what it gives.

export interface Session {
  id: string;
  title: string;
  date: string;
  start: string;
  end: string;
  room?: string;
  group?: string;
  /** The number of its round, if people choose it. */
  round?: string;
  leaders: string[];
  participants?: number;
}

export interface Day {
  date: string;
  start: string;
  end: string;
}

/** A workshop as people speak of it: by names, never by keys. A simple one has no `sessions`. */
export interface Workshop {
  title: string;
  days: Day[];
  participants?: number;
  seats?: number;
  session_minutes?: number;
  break_minutes?: number;
  rooms?: { name: string; seats?: number }[];
  equipment?: string[];
  leaders?: string[];
  people?: string[];
  /** The titles of its activities, where there is no plan to give `sessions`. */
  activities?: string[];
  groups?: string[];
  sessions?: Session[];
}

export interface Context {
  today: string;
  now: string;
  workshop: Workshop | null;
  /** The titles of the other workshops. */
  others?: string[];
  /** The names and session ids that the person has picked from a list. */
  chosen?: string[];
}

/** An intent with its slots. Values are the ones that hold after the change. */
export interface Meaning {
  intent: string;
  /** The slot that is missing, and what it could be if a name fits several. */
  ask?: string;
  among?: string[];
  what_if?: boolean;
  /** Another workshop than the context's: understand again with that one. */
  workshop?: string;
  /** All the titles that its name fits. */
  workshops?: string[];
  /** The workshop at hand was called by its title. */
  names_it?: boolean;
  /** A name, as it was said, that the context does not hold. */
  stranger?: string;
  title?: string;
  date?: string;
  last_date?: string;
  start?: string;
  end?: string;
  from?: string;
  until?: string;
  time?: string;
  moment?: string;
  minutes?: number;
  participants?: number;
  seats?: number;
  session_minutes?: number;
  break_minutes?: number;
  sessions?: string[];
  activity?: string;
  round?: string;
  group?: string;
  room?: string;
  leader?: string;
  replaces?: string;
  who?: string;
  names?: string[];
  wants?: string;
  strategy?: string;
  format?: string;
  text?: string;
  about?: string;
  index?: number;
  /** A time would leave its day. */
  outside?: boolean;
}

/** A word without its case and accents, and where it stands in the text. */
export interface Word {
  word: string;
  from: number;
  to: number;
}

/** A run of words with what they can mean: cues such as `move`, or a name or a quantity. */
export interface Term {
  tags: Set<string>;
  /** The words as they were written, and the turn that they come from. */
  said: string;
  text: string;
  from: number;
  to: number;
  /** For a name: those that it could be. */
  names?: string[];
  /** A count, a rank, days, or minutes: for a time, since midnight. */
  amount?: number;
  date?: string;
  last?: string;
}

/** What a reader finds at one place: a term of `length` words. */
export type Found = Pick<Term, "names" | "amount" | "date" | "last"> & {
  length: number;
  tags: string[];
};

/** Reads a sentence as one family of intents, or gives nothing if it is none of them. */
export type Reader = (
  sentence: import("./sentence.js").Sentence,
  context: Context,
) => Meaning | undefined;

export type Reckoning = (...numbers: number[]) => number;

export interface Language {
  /** For each list of tags, the phrases that have them. patterns.js gives the notation. */
  lexicon: Record<string, string>;
  /** How a clause opens: with its subject, with an order, or with a name and then a verb. */
  clauseStarts: { subject: string; order: string; verb: string };
  /** Other ways to write a word, and the words that they stand for. */
  spellings: Record<string, string>;
  numbers: Record<string, number>;
  ordinals: Record<string, number>;
  /** Evens out what a lexicon cannot, before numbers are read. */
  tidy(words: Word[], text: string): Word[];
  /** The number that two successive ones make together, if they do. */
  compound(first: number, second: number, hasAnd: boolean): number | undefined;
  durations: Record<string, Reckoning>;
  spans: Record<string, Reckoning>;
  /** Days before or after the date that is being changed. */
  shifts: Record<string, number>;
  clocks: Record<string, Reckoning>;
  halves: { am: string; pm: string };
  /** Weeks from this one, and days from today, that chrono does not read. */
  weeks: Record<string, number>;
  days: Record<string, number>;
  weekdays: string[];
  months: string[];
  dayOfMonth: string;
  weekLater: string;
  /** As in "two weeks from today". */
  countedFrom: string;
  dateWords: string;
  chrono: import("../../vendor/chrono/locales/en/index.js").Chrono;
  forChrono(words: string): string;
  /** Words that matter enough to be recognised through a slip. */
  misspelt: string[];
  elides: boolean;
  /** Whether "at 3" is a time, with no word for hours. */
  hasBareHours: boolean;
  /** Words that name the same kind of session, such as lunch and meal. */
  synonyms: string[];
}
