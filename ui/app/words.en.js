import { minutes } from "../common/counts.en.js";

export const tabs = {
  workshops: "Workshops",
  resources: "Rooms",
  memories: "Memories",
  decisions: "Decisions",
  inbox: "Inbox",
};

export const header = { skip: "Skip to the content", sections: "Sections", language: "Language" };

export const storage = {
  unknown: { name: "Not connected.", detail: () => "Nothing can be saved yet." },
  temporary: {
    name: "Temporary demo: fictional data only.",
    detail: (idle) => `Everything is deleted ${minutes(idle)} after you leave.`,
  },
  durable: { name: "Durable storage.", detail: () => "What you save stays on this server." },
};

export const banner = {
  offline: "The server is not answering. What you have typed is kept.",
  full: "The demo is full for the moment.",
  emptied: "Your demo session has ended and its data was deleted. What you were typing is kept.",
  renewed: "Your session had ended, so a new one was opened. Nothing was lost.",
  erased:
    "Something was erased from the store, so this tab has dropped its conversation and what it had read. If you were filling in a form, check it before you save.",
  retry: "Try again",
  startAgain: "Start again",
  dismiss: "Close",
};

export const traffic = {
  title: "MCP requests and replies",
  about: (n) =>
    `This page talks to the server as any assistant would, through the Model Context Protocol. Here are the last ${n} exchanges, without the “stats” call that watches for changes.`,
  request: "Request",
  reply: "Reply",
};

export const files = {
  dropHere: "Drop the file to preview it",
};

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

export const inbox = {
  waiting: (n) => `${n} waiting`,
  proposed: "Proposed. Nothing changes until",
  byACurator: "a curator approves it.",
  byAnother: "another curator approves it.",
  byTheOperator: "it is approved with “mnemo store review”.",
  see: "See the proposal",
};
