// What `explain` and `impact` say.

import type { Confirmation, Version, VersionRef } from "../memories/types.js";

export interface Fact extends Version, VersionRef {
  recorded_at: string;
  /** False if it is only in the basis of another fact. */
  direct: boolean;
}

export interface FactChange extends VersionRef {
  title: string;
  change: "corrected" | "forgotten" | "revoked" | "erased";
  changed_at: string;
  source_refs: string[];
}

export interface PassedOver {
  label: string;
  feasible: boolean | null;
  cost: Record<string, unknown>;
}

export interface Explained {
  decision_id: string;
  kind: "release" | "decision";
  action: string;
  memory_id: string | null;
  release: number | null;
  strategy_label: string | null;
  chosen_in: "page" | "view" | "elicitation" | null;
  passed_over: PassedOver[];
  decided_by: string;
  approved_by: string | null;
  decided_at: string;
  rules: { names: string[] } | null;
  basis: Fact[];
  total_basis: number;
  standing: string;
  summary: string;
  reasons: string[];
  superseded_by: string | null;
  changes: FactChange[];
}

export interface ReachedVersion extends VersionRef {
  title: string;
  current: boolean;
  cites_source: boolean;
  based_on: VersionRef[];
}

export interface ReachedDecision {
  decision_id: string;
  title: string;
  memory_id: string | null;
  release: number | null;
  decided_at: string;
  current: boolean;
  based_on: VersionRef[];
}

export interface Impact {
  memories: ReachedVersion[];
  decisions: ReachedDecision[];
  confirmations: Confirmation[];
  total_memories: number;
  total_decisions: number;
  total_confirmations: number;
  has_more: boolean;
  revocation_id: string | null;
}

/** A box of the picture. */
export interface LineageNode {
  key: string;
  name: string;
  about: unknown[];
  path: string | null;
  /** The keys of the nodes that it rests on. */
  from: string[];
  tone?: string;
  main?: boolean;
}

export type Lineage = Record<"sources" | "facts" | "decisions", LineageNode[]>;
