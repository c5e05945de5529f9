export const decisions = {
  about:
    "Every released plan is a recorded decision. See whether one still stands, and why it was made.",
  check: {
    title: "Is this plan still current?",
    label: "Decision id",
    hint: "It is printed on every plan, and starts with “dec_”.",
    submit: "Check",
    unknown: "There is no such decision here. Check the 16 characters after “dec_”.",
  },
  latest: "Latest releases",
  releases: "Releases",
  resting: "What rests on this",
  onVersion: (n) => `rests on version ${n}`,
  notAll: "The lists stop after the first 500.",
  why: { release: "Why this plan?", decision: "Why this decision?" },
  openWorkshop: "Open the workshop",
  next: "See the next release",
  when: "Decided on",
  who: "By",
  actors: { local: "A user of this server, not signed in", operator: "The server’s operator" },
  chosen: "Choice made",
  chosenIn: "Chosen by a person",
  places: {
    page: "On this page",
    view: "In the plan’s view, in a chat",
    elicitation: "In a form, in a chat",
    none: "Not recorded",
  },
  proof: "Download the proof",
  aboutProof:
    "One file that checks itself in any browser, offline. It leaves out rosters, calendars and people’s details, and proves only their hashes.",
  wholeProof: "Download it with people’s details",
  aboutWholeProof:
    "It holds the facts below in full: names, addresses, tags and reasons for an absence. Give it only to someone who may read them.",
  withheld:
    "People’s details, such as addresses and reasons for an absence, are hidden from readers.",
  since: "What has changed since",
  changes: { corrected: "Corrected", forgotten: "Forgotten", revoked: "Revoked", erased: "Erased" },
  now: "Now",
  lineage: "From source to plan",
  columns: { sources: "Sources", facts: "Facts", decisions: "Plans and decisions" },
  restsOn: "Rests on",
  nothing: "None",
  passedOver: "Options passed over",
  noOptions: "No other option was recorded.",
  asTheyStood: "The facts as they stood",
  inDetail: "In detail",
  moreInProof: (n) => `The proof has ${n} more.`,
};

export const sources = {
  trace: {
    title: "Trace a source",
    label: "Source",
    hint: "If it was wrong, see every fact and plan that it touched. Type it, or pick a recent one.",
    submit: "Trace",
  },
  one: "A declared source",
  revoked: "Revoked",
  restsOnIt: (reach) => `This source reaches ${reach}.`,
  confirmed: "Facts that it confirmed",
  uncited: "No memory cites this source. It must match exactly, capitals included.",
  laterVersions:
    "A later version that no longer cites this source is not affected. Check that it has not kept the same text.",
  revoke: "Revoke this source…",
  willRevoke: (reach) => `This revokes ${reach}.`,
  aboutRevoking:
    "The facts leave searches and stay in history; the plans can no longer be downloaded; and nothing may cite this source again. Only the server’s operator can undo it.",
  todaysPage: "This page’s forms cite this source today, so they will save nothing until tomorrow.",
  grew: "More rests on this source than when you looked. Read it again, then confirm.",
  confirm: "Revoke the source",
  isRevoked: (reach) =>
    `This source is revoked, and with it ${reach}. To bring a fact back, open it and save it again from a good source.`,
  noPlan: "Correct the facts that came from it, and the workshop can be planned again.",
  mend: "Open the revoked fact",
  see: "See what it touched",
};

export const deciding = {
  title: "Record a decision",
  about:
    "Before you order, book or announce something, record it with the facts that it relies on. Each of them then lists it, and it shows when one has changed.",
  start: "New decision",
  onThis: "Decide something on it",
  labels: {
    action: "What is decided",
    based_on: "The facts that it relies on",
    passed_over: "Options passed over",
  },
  hints: {
    action: "Such as “Order lunch for 24”.",
    based_on: "It is refused if one of them has changed since you added it.",
    passed_over: "One on each line.",
  },
  submit: "Record the decision",
};
