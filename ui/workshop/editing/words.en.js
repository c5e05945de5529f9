import { people, sessions } from "../../common/counts.en.js";

export const editing = {
  hints: {
    mouse: "Drag a session to move or swap it, or its lower edge to stretch it. Click to open it.",
    touch: "Hold a session to move or swap it, or its lower edge to stretch it. Tap to open it.",
    keys: "Arrows move it, Shift and arrows stretch it, Enter tries the change, and L locks it.",
  },
  simpleHints: {
    mouse: "Drag a session to move the workshop, or its end to change the length.",
    touch: "Hold a session to move the workshop, or its end to change the length.",
    keys: "Arrows move the workshop, Shift and arrows change the length, and Enter tries it.",
  },
  when: "When",
  moveOrSwap: "Move or swap",
  swap: "Swap with",
  swapWith: "Or swap it with",
  noSwap: "No other session",
  wholeRound: "A new time moves the whole round.",
  unchanged: "Change the time, the length, the room or the leader.",
  tryIt: "See what changes",
  lock: "Lock",
  locked: "Locked",
  unlock: "Unlock",
  unlockAll: "Unlock all",
  cancel: "Cancel the session",
  bringBack: "Bring back",
  moving: (name) => `Move ${name}`,
  stretching: (title, minutes) => `Make ${title} last ${minutes} min`,
  swapping: (one, other) => `Swap ${one} and ${other}`,
  locking: (name) => `Lock ${name}`,
  unlocking: (name) => `Unlock ${name}`,
  cancelling: (name) => `Cancel ${name}`,
  bringingBack: (title) => `Bring back ${title}`,
  undo: "Undo",
  redo: "Redo",
  done: { undo: "The change was undone.", redo: "The change was made again." },
};

export const trial = {
  working: "Working out what this changes…",
  blocked: "No plan allows this.",
  also: "This also changes",
  nothing: "The timetable stays as it is.",
  nothingElse: "Nothing else changes.",
  planAgain: "Plan the rest again around it",
  hold: "Keep the rest as it is",
  holdLocks:
    "This locks the rest. Once the plan is released it holds by itself, and you can unlock all.",
  unlocks: (n) => `This unlocks ${sessions(n)}.`,
  size: (moved, reseated) =>
    `Changes: ${[(moved || !reseated) && sessions(moved), reseated && people(reseated)].filter(Boolean).join(", ")}`,
  breaks: (title) => `This also breaks “${title}”.`,
  release: "Save and release",
  saveAnyway: "Save it anyway",
  close: "Close",
  discard: "Discard",
  saved: "The change is saved.",
};
