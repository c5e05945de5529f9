export const workshop = {
  edit: "Edit",
  nowAt: (version) => `The workshop is now at version ${version}.`,
  factsChanged: "The facts have changed.",
  savedAgain: "The workshop has a new version, with the same facts.",
  releaseStands: (release, when, how) =>
    `Release ${release} (${how}) was downloaded on ${when}, and is still current.`,
  releaseOutdated: (release, when, version) =>
    `Release ${release}, downloaded on ${when}, rests on version ${version}. Whoever has it needs the new plan.`,
  forgotten: "This workshop has been forgotten, so it has no plan.",
  invalid: "This memory is not a valid workshop brief, so it has no plan.",
  over: (release, when) =>
    `This workshop is over. Here is release ${release}, of ${when}, as it was handed out.`,
  overtaken: (release, when) =>
    `Another plan was released meanwhile. Here is release ${release}, of ${when}.`,
  replaces: (release) => `Downloading this plan releases it in place of release ${release}.`,
};

export const full = {
  working: "Looking for the best plan…",
  invalid: "This workshop cannot be planned as it stands.",
  broken: "The released plan no longer works.",
  doesNotFit: "The workshop does not fit as written.",
  releaseOutdated: (release, when) =>
    `Whoever has release ${release}, of ${when}, needs the new plan.`,
  releaseHolds: (release, when) =>
    `The sessions of release ${release}, of ${when}, still hold. Release the plan again to bring its files and live links up to date.`,
  uses: "Also rests on",
};

export const strategies = {
  single: "one session",
  split: "in groups",
  limit: "with a waiting list",
};

export const clipboard = {
  copy: "Copy",
  copied: "Copied",
  selected: "Selected: copy it yourself",
};
