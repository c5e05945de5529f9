import { seats } from "../common/counts.en.js";

export const home = {
  title: "Never hand out yesterday’s plan.",
  lead: "Mnemo ties each workshop plan to the facts behind it. When one changes, it stops the old plan, shows the ways to adapt, and lets you choose.",
  prepare: "Prepare a workshop",
  own: "My own workshop",
  aboutExample: "The examples are fictional, and replace nothing of yours.",
  mine: "My workshops",
  sick: "A trainer calls in sick",
  releasing: "Planning and releasing the morning…",
  attention: "Needs attention",
  standings: { broken: "No longer works", outdated: "Release it again", revoked: "Revoked" },
  templates: "Start from a template",
  howItWorks: "How it works",
  steps: [
    {
      title: "You plan",
      text: "The people, the room and the time available give a running order.",
    },
    {
      title: "A fact changes",
      text: "The room is smaller. The old plan can no longer be exported.",
    },
    {
      title: "You choose",
      text: "Each way out shows its cost. The new plan is checked, then yours.",
    },
  ],
};

export const example = {
  title: "Bike repair (fictional)",
  handedOut: "The plan is out, and everyone has it.",
  phoneRings: "Then the phone rings.",
  callsInSick: (name) => `${name} calls in sick`,
  whatIf: "Now change a fact.",
  venueCalls: "The venue calls: only the small room is free.",
  changeRoom: (n) => `Change room: ${seats(n)}`,
};

export const templates = {
  rotation: { title: "Rotation", about: "Groups go round stations, each with its trainer." },
  course: { title: "Course", about: "Lessons in order, over several days." },
  "weekly-course": { title: "Weekly course", about: "The same day each week, except holidays." },
  "facilitated-day": { title: "Facilitated day", about: "A fixed agenda, with work in groups." },
  "project-day": { title: "Project day", about: "People are placed by their choices." },
  conference: { title: "Conference", about: "Talks side by side, in several rooms." },
  blank: { title: "Blank event", about: "Your own days, rooms and activities." },
};

export const files = {
  fromHome: "Start from your own file",
  fromHomeAbout: "A registration export, an agenda or a calendar. Drop it anywhere on this page.",
};
