import { count } from "../common/counts.en.js";

export const memories = {
  about: "Every fact that Mnemo holds, with its versions and sources.",
  add: "Add a memory",
  search: "Search",
  searchLabel: "Search the memories",
  showForgotten: "Show forgotten, revoked and erased ones",
  showAll: "Show all",
  none: "Nothing is stored yet.",
  found: (n, query) => `${n ? count("result", "results")(n) : "No result"} for “${query}”`,
  related: "Partial matches",
  narrow: (n) => `These are the best ${n}. Add a word to narrow the search.`,
  damaged: (ids) => `Left out for not matching its hash: ${ids.join(", ")}. Run “mnemo verify”.`,
};

export const memory = {
  openPlan: "Open the plan",
  correct: "Correct",
  bringBack: "Bring back",
  forget: "Forget",
  aboutForgetting:
    "It will leave searches and plans. Its history stays, and you can bring it back.",
  confirmForget: "Forget this memory",
  changedMeanwhile: "Someone has just changed this memory. Read it again, then confirm.",
};

export const traits = {
  kinds: { fact: "Fact", event: "Event", procedure: "Procedure" },
  tags: "Tags",
  confidence: "Confidence",
  importance: "Importance",
};
