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
  noneOfThose: "There is none of those.",
  filters: {
    title: "Narrow or widen the search",
    schema: "Show",
    order: "Order",
    kind: "Kind",
    tags: "With all these tags",
    forgotten: "Also forgotten memories",
    earlier: "Also earlier versions",
    backed: "Only what is cross-checked or approved",
  },
  schemas: {
    "": "Everything",
    "workshop-brief": "Workshops",
    resource: "Rooms, trainers, equipment",
    roster: "Rosters",
    agenda: "Agendas",
    calendar: "Calendars",
    attachment: "Attached files",
  },
  orders: { newest: "Newest first", oldest: "Oldest first" },
  anyKind: "Any",
  amongForgotten: "Among the forgotten memories",
  inFigures: "In figures",
  counted: {
    memories: "Memories in use",
    versions: "Versions",
    releases: "Released plans",
    decisions: "Other decisions",
    retired: "Forgotten",
    revoked: "Revoked",
    erased: "Erased",
  },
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
  more: "More actions",
  changedMeanwhile: "Someone has just changed this memory. Read it again, then confirm.",
};

export const traits = {
  kinds: { fact: "Fact", event: "Event", procedure: "Procedure" },
  tags: "Tags",
  confidence: "Confidence",
  importance: "Importance",
  weight: (percent) => `Importance ${percent}%`,
};

export const restoring = {
  start: "Go back to this version",
  about: (n) =>
    `This adds a new version that says what version ${n} said. The versions in between stay in the history.`,
  sameFacts: "Its facts are the same as today’s.",
  source: "Who or what says so",
  submit: "Go back to it",
  done: (now, then) => `Version ${now} now says what version ${then} said.`,
};

export const propose = { restoring: "Propose to go back to it" };

export const describing = {
  start: "Tags, weight and basis",
  about: "Saving makes a new version, with the same text.",
  hints: {
    kind: "An event is due a check in weeks, a fact in months, a procedure in years.",
    tags: "Separated by commas. A search can be narrowed to them.",
    confidence: "How sure its source is.",
    importance: "Above 50, it comes higher in searches.",
    basis: "If one of these changes, this memory is marked until someone checks it.",
  },
  submit: "Save",
  done: "Saved.",
  same: "Nothing was changed.",
};

export const copying = {
  start: "Make a copy",
  about: "The copy is a memory of its own: correcting one leaves the other as it is.",
  title: (title) => `${title} (copy)`,
};

export const basis = {
  find: "Find a fact to add",
  add: "Add",
  added: "added",
  remove: "Remove",
  removed: "removed",
  update: (n) => `Take version ${n}`,
  noOther: "No other memory has these words.",
  needed: "Add at least one fact.",
  moved:
    "One of these facts, or something that it rests on, has changed. Take its latest version or remove it, then try again.",
};

export const links = {
  title: "Links",
  start: "Link to another memory",
  about: "A link shows on both memories, and a search follows it. It outdates no plan.",
  relation: "Name of the link",
  relationHint: (title) => `What follows “${title}”, such as “is held in” or “is led by”.`,
  ends: "The other memory",
  submit: "Add the link",
  added: "Linked.",
  aboutRemoving: (link) => `Remove the link “${link}”? Both memories stay.`,
  remove: "Remove the link",
  removed: "The link is removed.",
  damaged: "Damaged",
};

export const attachments = {
  about:
    "Slides, a floor plan or a signed sheet can be kept unread, with their versions. Up to 10 MB.",
  keepAny: "Keep a file as it is",
  keepThis: (name) => `Keep “${name}” as it is`,
  download: "Download",
  rename: "Rename",
  aboutRenaming: "The file keeps its own name.",
  withheld: "A reader cannot download the file.",
  replace: "Replace the file",
  aboutReplacing:
    "The earlier file stays in the history. If it is a handout, release the plan again: until then, its live page gives neither file.",
  addHandout: "Add a file",
  aboutHandouts:
    "Once the plan is released, anyone whose live link shows this activity can download them. Up to 10 MB each.",
};
