import { count, minutes, people, sessions } from "../common/counts.en.js";

export const assistant = {
  help: "I can prepare a workshop, change its people, seats or times, split it or keep a waiting list, and download its plan. Tell me who is away, and I offer repairs. I can also remember a fact, answer from your notes, review them, forget one, and tell you what changed. Ask me to import a file, download the PDF, or explain a plan.",
  pointers: {
    import:
      "Drop the file on this page, choose it or paste its cells. You will see a preview before anything is stored.",
    personal:
      "In the plan, under “Files to hand out”, choose who it is for, then a format. The PDF for everyone also has each person’s schedule.",
    why: (release) => `Here is what release ${release} rests on, with its proof to download.`,
    notReleased:
      "This plan has not been released yet. Download it, and I can show you why it was chosen.",
    verify:
      "Type the decision id that is printed on the plan, and Mnemo tells you whether it is still current.",
    distrust:
      "Type the source under “Trace a source”. You will see all that rests on it before you revoke it.",
  },
  notUnderstood: "I did not understand, so I have changed nothing.",
  nothingAsked: "I have no question waiting. What would you like to do?",
  yes: "Yes",
  no: "No",
  leftAlone: "All right, I have changed nothing.",
  whichOne: "Which one do you mean?",
  andOthers: "There are others: say part of the title.",
  workshops: (n) => `You have ${count("workshop", "workshops")(n)}.`,
  noWorkshop: "There is no workshop yet. Say “prepare a workshop” to begin.",
  noSuchWorkshop: (about) => `I know no workshop called “${about}”.`,
  formOpened: "Here is the form for your workshop.",
  askNew: (title) => `Shall I open the form for a new workshop, “${title}”, with what you said?`,
  askExample: (title, summary) => `Shall I store the example “${title}”? It is on ${summary}.`,
  fromTo: ({ label, before, after }) => `${label.toLowerCase()} from ${before} to ${after}`,
  askChange: (title, version, changes) =>
    `In “${title}”, version ${version}, shall I change ${changes}?`,
  alreadySo: (title) => `“${title}” already says so. I have changed nothing.`,
  changed: (version, hadPlan) =>
    `Saved as version ${version}.${hadPlan ? " The old plan is obsolete." : ""}`,
  session: (s) => `${people(s.participants)} from ${s.start} to ${s.end}`,
  moreSessions: count("more session", "more sessions"),
  ready: (title, sessions, waiting) =>
    `The plan for “${title}” is ready: ${sessions}${waiting ? `, with ${waiting} on the waiting list` : ""}.`,
  blocked: (title) => `No plan is possible for “${title}”.`,
  cost: (o) =>
    `${o.planned_participants} placed, ${o.waitlisted_participants} waiting, ${minutes(o.required_minutes)}.`,
  impossible: "not possible.",
  outsideTheDay: "A workshop must start and end on the same day. I have changed nothing.",
  cannotDo: "That is not possible.",
  yourChoice: "What do you choose?",
  nothingToDownload: "There is no plan to download yet.",
  planChanged: "The plan has changed since I asked, so I have released nothing.",
  askReprint: (title) => `The plan for “${title}” is already released. Shall I download it?`,
  askDownload: (title, version) =>
    `Shall I release the plan for “${title}”, version ${version}, and download it?`,
  downloaded: (release, filename) => `The facts are current. Release ${release} is in ${filename}.`,
  isSick: (name) => `${name} is sick`,
  nobodyCalled: (name) =>
    `I know no one called “${name}” in your workshops, so I have changed nothing.`,
  whichDay: "On which day?",
  everyDay: "Every day",
  notTomorrow: (title) => `“${title}” does not run tomorrow. I have changed nothing.`,
  askAbsent: (title, version, name, when) =>
    `In “${title}”, version ${version}, shall I mark ${name} as away on ${when}?`,
  askCancelPlace: (title, version, name) =>
    `In “${title}”, version ${version}, shall I cancel ${name}’s place for the whole workshop?`,
  notOffered: "That is not one of the choices here.",
  useTheForm: (title) =>
    `“${title}” has its own rooms, days and activities, so that change needs the form. Shall I open it?`,
  sessionsUntil: (n, end) => `${sessions(n)}${end ? `, ending at ${end}` : ""}`,
  toTell: (changed, notices) =>
    `It changes ${sessions(changed)}, with ${count("notice", "notices")(notices)} to pass on.`,
  askRemember: (text) => `Shall I store “${text}” as a new memory?`,
  remembered: (title) => `Stored as “${title}”.`,
  untitled: "Note",
  nothingAbout: (query) => `I hold nothing on “${query}”.`,
  askForget: (title, text) => `Shall I forget “${title}”? It says: ${text}`,
  forgetReason: "Asked of the page’s assistant",
  forgotten: (title) => `I have forgotten “${title}”. Its history stays under Memories.`,
  neverChanged: (title) => `“${title}” has not changed since it was stored.`,
  lastChange: (title, version, when, what) =>
    `“${title}” went to version ${version} on ${when}: ${what}.`,
  nowSays: (text) => `it now says “${text}”`,
  wasForgotten: (reason) => `it was forgotten (${reason})`,
  sameFacts: "the facts are the same",
};

export const answers = {
  found: "Here is what I hold:",
  disputed: "My notes disagree on this, so check before you rely on one.",
  before: (version) => `Version ${version} said`,
  added: (version) => `Added in version ${version}`,
  contradictedBy: "Contradicted by:",
  nothingSure: (query) => `I hold nothing that clearly answers “${query}”.`,
  weaker: "These notes come closest, but may be beside the point:",
  wordsOnly: "I search by words here: try others, or the other language.",
  toReview: (counts) => `I found ${counts}. They are in the review, and I have changed nothing.`,
};
