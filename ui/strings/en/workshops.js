import { people, seats } from "./counts.js";

export const strategies = { single: "one session", split: "in groups", limit: "with a waiting list" };

export const workshop = {
  over: (release, when) =>
    `This workshop is over. Here is release ${release}, of ${when}, as it was handed out.`,
  overtaken: (release, when) =>
    `Another plan was released meanwhile. Here is release ${release}, of ${when}.`,
  replaces: (release) => `Downloading this plan releases it in place of release ${release}.`,
};

export const choices = {
  title: "How do you want to adapt?",
  why: (b) => `${people(b.participants)} will not fit in ${seats(b.capacity)}.`,
  yours: "Nothing is decided until you choose.",
  impossible: "Not possible",
  split: {
    title: (n) => `Split into ${n} groups`,
    about: "Everyone takes part, one group after another.",
    choose: "Split into groups",
  },
  limit: {
    title: () => "Keep a waiting list",
    about: "One session, for as many as the room holds.",
    choose: "Use a waiting list",
  },
};

export const absence = {
  title: "Mark someone absent",
  wholeDay: "Leave the times empty for the whole day.",
  cancelsPlace: "A participant gives up their place for the whole workshop.",
  shared: "This is a shared memory: every workshop that uses it will follow.",
  hours: (from, until) =>
    [from && `from ${from}`, until && `until ${until}`].filter(Boolean).join(" ") || "all day",
};

export const notices = {
  title: "Who must be told",
  releaseFirst: "Release the plan before you send these.",
  released: "Each message holds only what changed for them. Mnemo sends nothing itself.",
  since: (earlier, release) => `What release ${release} changes since release ${earlier}.`,
  from: "Changes since",
  none: "Nobody has anything to be told.",
  gone: "No longer in the plan",
  everyone: "Everyone",
  copy: "Copy",
  copied: "Copied",
  selected: "Selected: copy it yourself",
};

export const structure = {
  aboutTemplate:
    "Replace the fictional values with yours. While the title ends in “(fictional)”, the template’s rooms and trainers are not booked. Nothing is stored until you save.",
  unnamed: "Untitled",
  anyDay: "Any day",
  remove: "Remove",
  noChange: "No change.",
  linked: "This is a memory of its own, which other workshops may share.",
  editLinked: "Edit that memory",
  add: {
    days: "Add a day",
    rooms: "Add a room",
    staff: "Add a trainer",
    equipment: "Add equipment",
    people: "Add a participant",
    activities: "Add an activity",
    rounds: "Add a round",
    busy: "Add an absence",
  },
};
