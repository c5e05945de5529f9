// The catalogues of words. Each is one file for each language: "home/words" is home/words.en.js
// and home/words.fr.js. What a file exports becomes a section of `t`.

/** What the frame and the home view say. */
export const FIRST_VIEW = [
  "app/words",
  "assistant/words",
  "briefs/words",
  "common/words",
  "home/words",
  "memories/marks",
];

export const ON_DEMAND = [
  "assistant/dialogue/words",
  "chat/words",
  "decisions/words",
  "editor/words",
  "import/words",
  "memories/words",
  "resources/words",
  "review/words",
  "schedule/words",
  "team/words",
  "workshop/absence/words",
  "workshop/day/words",
  "workshop/editing/words",
  "workshop/handouts/words",
  "workshop/life/words",
  "workshop/notices/words",
  "workshop/options/words",
  "workshop/people/words",
  "workshop/plan/words",
  "workshop/sharing/words",
  "workshop/timeline/words",
  "workshop/words",
];
