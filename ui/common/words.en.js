import { count as counted, people, seats } from "./counts.en.js";

export const locale = "en-GB";

export const labelled = (label, value) => `${label}: ${value}`;

export const count = {
  people,
  seats,
  activities: counted("activity", "activities"),
  absences: counted("absence", "absences"),
  minutes: (n) => `${n} min`,
  days: counted("day", "days"),
  memories: counted("memory", "memories"),
  versions: counted("version of a fact", "versions of facts"),
  decisions: counted("plan or decision", "plans or decisions"),
  confirmations: counted("confirmation", "confirmations"),
  files: counted("file", "files"),
  calendars: counted("calendar", "calendars"),
  events: counted("busy time", "busy times"),
};

export const paging = {
  label: "Pages",
  previous: "Previous",
  next: "Next",
  range: (first, last, total) => `${first}–${last} of ${total}`,
};

export const errors = {
  cannotShow: "This page cannot be shown",
  goHome: "Back to the start",
  reload: "Reload the page",
  unexpected: "Something went wrong. Try again, or reload the page.",
  needsAuth: "This store has been given tokens. Restart the server with --auth, then sign in.",
  codes: {
    Unreachable: "The server is not answering.",
    CutOff: "Part of this page did not arrive. Reload the page to get it.",
    FileTooLarge: "That file is too large: the limit is 10 MB.",
    FileUnreadable: "That file is empty, or cannot be opened.",
    SessionEnded: "The session has ended. Try again.",
    Protocol: "The server gave an answer that this page cannot use.",
    InvalidInput: "The server did not accept that.",
    NotFound: "That is not in this store, or no longer.",
    VersionConflict: "Someone changed it in the meantime, so nothing was done. Look again first.",
    BookingConflict: "Another workshop has just booked a room or a person that this plan needs.",
    ChainBroken: "The stored history does not match its hashes. Run “mnemo verify”.",
    LimitExceeded: "That is too large, or the store is full.",
    SignedOut: "Your token is no longer accepted, so nothing was done. Sign in, then try again.",
    Forbidden: "Your role does not allow that.",
    Busy: "The server is busy. Try again in a moment.",
    SolverUnavailable:
      "The planner cannot start. On Windows, install the Microsoft Visual C++ Redistributable (x64) and restart Mnemo. Elsewhere, install Mnemo again.",
    StoreUnavailable: "The server cannot use its store. Check its disk.",
  },
  rules: {
    missing: () => "Fill this in.",
    blank: () => "Fill this in.",
    whole_number: ({ min, max }) => `Use a whole number from ${min} to ${max}.`,
    too_long: ({ max }) => `Use at most ${counted("character", "characters")(max)}.`,
    too_large: ({ max }) => `Use at most ${counted("character", "characters")(max)}.`,
    not_text: () => "Remove the characters that are not text.",
    encoding: () => "Choose one of the encodings in the list.",
    date: () => "Use a date that exists.",
    year: ({ min, max }) => `Write the year in full, with four digits, from ${min} to ${max}.`,
    time: () => "Use a time such as 09:30.",
    timezone: () => "Use a large city or a time zone, such as Europe/Paris.",
    end_before_start: () => "It must end after it starts.",
    skipped_time: () => "The clocks change that day, and skip this time.",
    repeated_time: () => "The clocks change that day, so this time occurs twice.",
    clock_change: () => "The clocks change between the start and this time.",
    url: () => "Use a web address that starts with https://.",
    one_of: () => "Give a number of meetings or a last date, but not both.",
    no_meeting: () => "This leaves no meeting. Check the last date and the skipped ones.",
    local_time: () => "Give a date and a time.",
    key: () => "Use letters, digits, dots or dashes.",
    unknown_key: () => "This names something that the workshop does not have.",
    unknown: () => "Mnemo does not know this field.",
    unsupported: () => "This cannot be used here.",
    both: () => "Give a head count or a roster, not both.",
    repeated: () => "The same one is given twice.",
    cycle: () => "Some activities wait for each other. Check “Comes after”.",
    overlap: () => "A day must end before the next one starts.",
    order: () => "Put them in order of time.",
    unknown_memory: () => "The linked memory does not exist.",
    forgotten: () => "The linked memory was forgotten.",
    wrong_schema: () => "The linked memory is of another kind.",
    event_ended: () => "This event has ended, so its dates cannot be moved. Start a new one.",
    erased: () =>
      "This holds text that was erased. Cancel, and start again from the current version. Someone else of the same name needs their own e-mail address.",
    new_source: () =>
      "A source of this memory was revoked. Check all of it, name the source that you checked it against, and save again.",
    other: () => "This value is not accepted.",
  },
};

export const files = {
  title: "Import a file",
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

export const rules = {
  denied: (name) => `The rule “${name}” refuses this.`,
  warned: (text) => `Warning: ${text}`,
  named: (name) => `Rule “${name}”`,
  concerns: "It concerns",
  checkedOn: (day) => `last checked on ${day}`,
  others: (n) => `and ${n} more`,
  passed: "Rules passed",
};
