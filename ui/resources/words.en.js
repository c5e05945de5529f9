import { count } from "../common/counts.en.js";

export const resources = {
  title: "Rooms and people",
  about:
    "Keep each one here once, and pick it in your events. A change then reaches every plan that uses it.",
  kinds: {
    room: { title: "Rooms", none: "No room yet.", add: "Add a room" },
    person: { title: "Trainers", none: "No trainer yet.", add: "Add a trainer" },
    equipment: { title: "Equipment", none: "No equipment yet.", add: "Add equipment" },
  },
  unshared: "Not shared",
  writtenIn: (events) => `Written in ${events}`,
  aboutUnshared: (n) =>
    `Those that are not shared come from your last ${n} events. They are never booked twice, but each event has its own copy of their seats and absences. Share one from its event’s form.`,
  edit: "Edit",
  history: "History",
  nextAbsence: "Next absence",
  noAbsence: "No absence to come.",
  addAbsence: "Add an absence",
  remove: "Remove",
  fields: { first: "First day", last: "Last day", from: "From", until: "Until", reason: "Reason" },
  inZone: (zone) => `Times are those of ${zone}.`,
  reasonIsPrivate: "It appears in no document and no notice.",
  saved: (n) =>
    n ? `Saved. It touches ${count("released plan", "released plans")(n)}.` : "Saved.",
  noCalendar: "No calendar. Import one, and plans will keep clear of its busy times.",
  importCalendar: "Import a calendar",
};
