import { count } from "./counts.js";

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

export const form = {
  new: {
    workshop: {
      title: "My own workshop",
      about: "One activity, in one room, between a start and an end.",
    },
    note: { title: "Add a memory", about: "One fact that you or an assistant will need again." },
  },
  editTitle: (title) => `Edit “${title}”`,
  startsFrom: (version) =>
    `You are starting from version ${version}, which stays in the history.`,
  back: "Back",
  minutes: "minutes",
  optional: "optional",
  hints: {
    words: "Separate them with commas.",
    site: "With the same name and site, it is the same one in all your events.",
    rooms: "Tick them in order of preference. With none ticked, any room that fits is used.",
    led_by: "The first ticked leads; the others are substitutes.",
    source_refs:
      "Where it comes from, such as “email:venue”. If empty, it is marked as entered on this page today.",
  },
  save: "Save",
  cancel: "Cancel",
  vouching: "By saving, you state that you have checked all of this against what is known now.",
  checkFields: "Nothing was saved. Check the marked fields.",
  textKept: "Your text is still here.",
};

export const conflict = {
  title: "Someone else saved first",
  what: (from, now) =>
    `You started from version ${from}, and it is now at version ${now}. Yours is not saved yet.`,
  mine: "Yours",
  theirs: (version) => `Version ${version}`,
  saveOver: (version) => `Apply my changes to version ${version}`,
  saveApart: "Save mine as a new one",
  nothingLost: (version) =>
    `Where you both changed a field, yours is used. Version ${version} stays in the history.`,
};
