export const team = {
  storage: { name: "Shared storage.", detail: () => "Each team sees only its own data." },
  named: (tenant) => `Team ${tenant}`,
  signOut: "Sign out",
  roles: {
    reader: { name: "Reader", about: "You read, and preview plans." },
    contributor: { name: "Contributor", about: "You propose changes, and a curator decides." },
    editor: { name: "Editor", about: "You make changes, and release plans." },
    curator: { name: "Curator", about: "You make changes, release plans and review proposals." },
  },
  cannotExport: "Only an editor or a curator can release or download a plan.",
  assistantCannot: ({ name, about }) =>
    `You are signed in as a ${name.toLowerCase()}, so I cannot do that for you. ${about}`,
  traceOnly:
    "Type the source under “Trace a source” to see all that rests on it. Only a curator can revoke it.",
  phrases: {
    reader: ["Where are the keys?", "Why this plan?", "What changed?"],
    contributor: [
      "The room only has six seats now",
      "Remember that the keys are at reception",
      "What changed?",
    ],
  },
  writtenBy: (name) => `Written by ${name}`,
  approvedBy: (name) => `approved by ${name}`,
  approver: "Approved by",
  operator: "the server’s operator",
  anonymous: "someone not signed in",
};

export const signIn = {
  title: "Sign in",
  about: "This server is shared. Your token says who you are, your role and your team.",
  token: "Token",
  remember: "Stay signed in on this device",
  aboutRemembering:
    "Otherwise the token lasts as long as this tab. Never tick it on a shared computer.",
  unknown: "This token is unknown, or has been revoked.",
  lapsed: "Your token is no longer accepted. Ask for a new one.",
  kept: (name) => `What you were typing is kept, and comes back if you sign in again as ${name}.`,
  discard: "Clear my token and drafts",
  howToGetOne: "No token? Whoever runs this server makes one with",
};

export const propose = {
  it: "Propose",
  change: "Propose a change",
  memory: "Propose a memory",
  workshop: "Propose a workshop",
  forgetting: "Propose to forget it",
  confirming: "Propose this confirmation",
  apart: "Propose mine as a new one",
  over: "Propose my changes on the latest version",
  formWill: "This form makes a proposal. Nothing changes until a curator approves it.",
  assistantWill: "This will be a proposal, for a curator to approve.",
};

export const traits = {
  kinds: { fact: "Fact", event: "Event", procedure: "Procedure" },
  tags: "Tags",
  confidence: "Confidence",
  importance: "Importance",
};

export const rules = {
  denied: (name) => `The rule “${name}” refuses this.`,
  warned: (text) => `Warning: ${text}`,
  passed: "Rules passed",
};

export const inbox = {
  about: {
    curator: "Changes that wait for a review. Until approved, they are in no search and no plan.",
    own: "What you have proposed, and the answers. Only an approved change takes effect.",
  },
  waiting: (n) => `${n} waiting`,
  lists: { pending: "Waiting", decided: "Answered" },
  none: "Nothing is waiting.",
  proposed: "Proposed. Nothing changes until",
  byACurator: "a curator approves it.",
  byAnother: "another curator approves it.",
  byTheOperator: "it is approved with “mnemo store review”.",
  see: "See the proposal",
  remaining: {
    file: "It only turns the workshop into a full one: import the file again once it is approved.",
    link: "Once it is approved, tick the calendar in the form of its room or trainer.",
    removal: "It removes nobody who came from no file: import it again once it is approved.",
    workshop: "Once it is approved, start a workshop and import the file into it.",
  },
  statuses: {
    pending: "Waiting",
    approved: "Approved",
    rejected: "Rejected",
    changes_requested: "Changes requested",
    erased: "Erased",
  },
  stale: "Out of date",
  yours: "Yours",
  tools: {
    remember: "New memory",
    correct: "Correction",
    forget: "To be forgotten",
    confirm: "Confirmation",
    import_file: "Imported file",
    export_workshop: "Release of a plan",
    record_decision: "Decision",
    revoke_source: "Revocation of a source",
    other: "Change",
  },
  by: (name, when) => `Proposed by ${name} on ${when}`,
  breaks: (n) => (n === 1 ? "Affects 1 released plan" : `Affects ${n} released plans`),
  difference: "What would change",
  differenceThen: "What was proposed",
  from: (version) => `From version ${version}`,
  open: "Open the memory",
  openWorkshop: "Open the workshop",
  wholeText: "The whole text",
  effects: {
    forget: "This memory would leave searches and plans. Its history would stay.",
    confirm: "The text stays as it is. It would be marked as checked, with this source.",
    export_workshop: "This plan would be released. Once it is approved, download it again.",
    revoke_source: "Everything that rests on this source would be revoked.",
  },
  erased: "Its text was erased, and is gone for good.",
  plans: "Released plans that it affects",
  noPlans: "It affects no released plan.",
  standings: {
    current: "Would still stand",
    outdated: "Would need a new release",
    broken: "Would no longer work",
    revoked: "Would be revoked",
  },
  why: "Why it needs a review",
  byAContributor: "A contributor’s changes are always reviewed.",
  cannotApply: "It can no longer be approved.",
  movedOn: (from, now) =>
    `It was written against version ${from}, and the memory is now at version ${now}.`,
  notOwn: "This is your own proposal, so another curator must review it.",
  waitsForCurator: "It waits for a curator. Nothing has changed yet.",
  withoutTokens: "This server has no tokens, so its operator reviews on the command line:",
  review: "Your review",
  comment: "Comment",
  aboutComment: "Its author will read it. It is needed to ask for changes.",
  commentNeeded: "Say what should change.",
  verdicts: { approve: "Approve", request_changes: "Ask for changes", reject: "Reject" },
  answered: {
    approved: (name, when) => `Approved by ${name} on ${when}, and applied.`,
    rejected: (name, when) => `Rejected by ${name} on ${when}. Nothing was changed.`,
    changes_requested: (name, when) => `Changes requested by ${name} on ${when}.`,
  },
  next: "Next proposal",
  takeUp: "Take it up again",
  takenUp: "This form starts from what you proposed, applied to the memory as it is now.",
  takenUpNew: "This form starts from what you proposed.",
};
