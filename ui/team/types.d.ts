// What `list_proposals` and `check_rules` say.

import type { VersionRef } from "../memories/types.js";

/** A memory's version; or as `content`, a plan's draft, an action or a revocation's reason. */
export interface Side {
  title: string;
  content: string;
  kind: string | null;
  tags: string[];
  confidence: number | null;
  importance: number | null;
  links?: import("../memories/types.js").NamedLink[];
  based_on: (VersionRef & { title: string })[];
}

export interface AffectedPlan {
  memory_id: string;
  title: string;
  standing: string;
  reasons: string[];
}

export interface Proposal {
  proposal_id: string;
  status: "pending" | "approved" | "rejected" | "changes_requested" | "withdrawn" | "erased";
  tool: string;
  title: string;
  memory_id: string | null;
  expected_version: number | null;
  decision_id: string | null;
  proposed_by: string;
  proposed_at: string;
  yours: boolean;
  reasons: string[];
  source_refs: string[];
  reason: string | null;
  /** Null once it is erased. */
  diff: { before: Side | null; after: Side | null; distinct_from?: Side | null } | null;
  affected_plans: AffectedPlan[];
  obstacle: string | null;
  obstacle_code: string | null;
  reviewed_by: string | null;
  reviewed_at: string | null;
  comment: string | null;
}

export interface Rule {
  name: string;
  description: string;
  tools: string[];
  conditions: { field: string; operator: string; values: unknown[] }[];
  actions: { type: string; message: string }[];
}
