export const formats = {
  title: "Files to hand out",
  making: "Making the file…",
  forWhom: "For",
  waiting: "The waiting list",
  groups: "Groups",
  others: "Other formats",
  names: {
    pdf: { title: "PDF", about: "Timetable, door signs, sign-in sheets" },
    ics: { title: "Calendar", about: "For Outlook, Google or Apple" },
    xlsx: { title: "Excel", about: "Sessions and lists of people" },
    html: { title: "Web page", about: "One HTML file" },
    markdown: { title: "Markdown", about: "For a wiki" },
    csv: { title: "CSV", about: "For any spreadsheet" },
    json: { title: "JSON", about: "For a program" },
    frab: { title: "frab", about: "For conference apps" },
    text: { title: "Text", about: "For an email" },
  },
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
