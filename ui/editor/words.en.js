export const form = {
  new: {
    workshop: {
      title: "My own workshop",
      about: "One activity, in one room, between a start and an end.",
    },
    note: { title: "Add a memory", about: "One fact that you or an assistant will need again." },
  },
  editTitle: (title) => `Edit “${title}”`,
  startsFrom: (version) => `You are starting from version ${version}, which stays in the history.`,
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
