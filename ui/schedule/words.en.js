import { sessions } from "../common/counts.en.js";

export const week = {
  current: "This week",
  previous: "Previous week",
  next: "Next week",
  today: "Today",
  nothing: "No released plan has a session in this week.",
  nextOn: (day) => `Next: ${day}`,
  sessions,
  term: { pdf: "All coming sessions (PDF)", ics: "As a calendar" },
};

export const freeTime = {
  title: "Find a free time",
  fields: {
    others: "Someone else",
    start: "First day",
    end: "Last day",
    from: "Not before",
    until: "Over by",
    minutes: "Length",
    weekends: "Weekends too",
  },
  aboutOthers: "The names of participants or groups, with commas between them.",
  pickOne: "Choose at least one room or person.",
  search: "Search",
  found: (names) => `Free time for ${names}`,
  none: (names) => `No free time for ${names}`,
};
