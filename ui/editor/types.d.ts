// What a form holds, and how its fields are described.

import type { Children } from "../common/preact.js";
import type { Problem } from "./fields/problems.js";

// biome-ignore lint/suspicious/noExplicitAny: the server alone knows which values are valid
type Any = any;

export type Fields = Record<string, Any>;
export type Option = [value: string, text: string];

/** The version that a form started from. */
export interface Start {
  memory_id: string;
  version: number;
  status: string;
  /** Why saving it is to vouch for it. */
  warning?: string | false | null;
  newBasis?: { memory_id: string; version: number }[];
}

export interface Draft {
  kind: string;
  from: Start | null;
  original: Fields;
  values: Fields;
  /** When it was last typed in. */
  typedAt?: string;
  /** The source that was typed, and those of a file. */
  source?: string;
  source_refs?: string[];
  origin?: "file" | "proposal";
  /** A proposal's title, and what its curator said. */
  title?: string;
  comment?: string;
  retryKey?: string;
  knowsItIsRevoked?: boolean;
}

/** The memories that a brief or a resource links, or could link, by their id. */
export type Shared = Record<string, Fields>;

/** Paths are those under which the server reports what is wrong. */
interface Placed {
  name: string;
  path: string;
  label?: string;
  hint?: string | false;
  /** It is folded away. */
  rare?: boolean;
}

export interface FieldSpec extends Placed {
  /** An input's type, or one of those in fields/bound-field.js. */
  type: string;
  value: Any;
  set(value: Any): void;
  optional?: boolean;
  wide?: boolean;
  unit?: string;
  rows?: number;
  placeholder?: string;
  suggestions?: string[];
  options?: Option[];
  /** For boxes to tick: the rank of one that is ticked. */
  rankOf?: (value: string) => number;
  /** A value that is not among the options may be typed. */
  takesOthers?: boolean;
}

export interface ListSpec extends Placed {
  type: "list";
  items: Row[];
  /** Makes a row, and returns its path. */
  add(): string;
  /** Shared memories, each of which can be a row. */
  offers?: { id: string; name: string; add(): void }[];
}

export type Spec = FieldSpec | ListSpec;
export type Specs = (Spec | false | undefined | null | "" | 0)[];

export interface Row {
  path: string;
  name?: string;
  about?: string;
  /** Called only while the row is unfolded. */
  fields(): Specs;
  /** What stands below its fields. */
  footer?(form: FormState): Children;
  remove?(): void;
  /** Trades places with a neighbour, where order matters. */
  move?(by: number): void;
}

export interface Section {
  id: string;
  title?: string;
  fields: Specs;
  footer?(form: FormState): Children;
}

export interface FormState {
  draft: Draft;
  shared: Shared;
  /** Those that were stored from this form, and may not have been read back yet. */
  justShared: Shared;
  problems: Problem[];
  /** The rows and folds that were opened or closed by hand, by their path. */
  open: Map<string, boolean>;
  redraw(): void;
  /** Keeps the draft, and draws it again. */
  edited(): void;
  refuse(problems: Problem[]): void;
}
