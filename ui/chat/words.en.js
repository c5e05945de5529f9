export const chat = {
  later: "Things have changed since this message. Here is how they stand now.",
  whatIf: "What if… Nothing here is saved.",
  trial: "Trial",
  notReleased: "Not released yet",
  release: "Release this plan",
  replaces: (release) => `Once released, this plan takes the place of release ${release}.`,
  pdf: "Download the PDF",
  forEditors: "Your role does not let you release a plan or download its files.",
  fileIsAt: "The file is at",
  errors: {
    NotCarried: "The chat did not carry that through. Try again, or ask the assistant.",
    Proposed: "This plan has been sent for review. It is released once a curator approves it.",
  },
};
