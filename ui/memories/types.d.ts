// What the tools say of a memory.

export interface VersionRef {
  memory_id: string;
  version: number;
}

export interface Authorship {
  written_by?: string;
  approved_by?: string | null;
}

export interface Traits {
  kind: string;
  tags: string[];
  confidence: number;
  importance: number;
}

export interface NamedLink {
  relation: string;
  memory_id: string;
  title: string;
  status: "current" | "retired" | "revoked" | "erased" | "damaged";
}

/** What every read says of one version. */
export interface Version extends Authorship, Traits {
  version: number;
  status: "current" | "superseded" | "retired" | "revoked" | "erased";
  title: string;
  content: string;
  truncated: boolean;
  withheld?: boolean;
  source_refs: string[];
  entry_hash: string;
  /** Why it was forgotten, or why its source was revoked. */
  reason: string | null;
  revoked_source: string | null;
  erased_at: string | null;
  links?: NamedLink[];
  based_on: VersionRef[];
  basis_changed: boolean;
  trust: "unverified" | "corroborated" | "trusted";
  tier: string;
  confirmed_at: string | null;
}

/** From `get_memory`, `list_memories` or `recall`, which adds `why`. */
export interface Memory extends Version, VersionRef {
  current_version: number;
  content_schema: string | null;
  updated_at: string;
  conflicts_with: string[];
  linked_from?: NamedLink[];
  via?: { memory_id: string; relation: string; direction: "links" | "linked_from" };
  why?: { words: string[]; missing: string[] } | null;
  lacks?: string;
}

/** From `history`. */
export interface Link extends Version {
  recorded_at: string;
  prev_hash: string;
  confirmed_by: Confirmation[];
}

export interface Confirmation extends VersionRef {
  confirmation_id: string;
  status: "standing" | "revoked" | "erased";
  source_refs: string[];
  written_by: string;
  confirmed_at: string;
  distinct_from: string | null;
}

/** A passage that `check_memories` or `report` quotes. */
export interface Excerpt extends VersionRef {
  title: string;
  quote: string;
}

/** The reply to a write. */
export interface Saved extends VersionRef {
  redacted?: string[];
  similar?: (Excerpt & { relation: "duplicate" | "contradiction" })[];
  trust?: Version["trust"];
}

/** One field that differs between two versions, in words. */
export interface Change {
  label: string;
  before?: string | null;
  after: string;
}
