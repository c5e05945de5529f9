import { count } from "../common/counts.en.js";

export const confirming = {
  start: "Confirm",
  about: (title) => `You have checked that “${title}” still holds. Its text does not change.`,
  how: "How did you check?",
  ways: { call: "By phone", email: "By email", visit: "In person", document: "In a document" },
  who: "With whom, or where?",
  hint: "Such as “the caretaker” or “2027 contract”.",
  submit: "It still holds",
  done: "Confirmed.",
  needsAnother: "To be cross-checked, it needs another kind of source.",
};

export const distinguishing = {
  start: "Two different things",
  about: "Both are kept as they are. The pair leaves the review until one of them changes.",
  submit: "Put the pair aside",
  done: "The pair is put aside.",
  proposed: "Both texts stay as they are. The pair would leave the review until one changes.",
  recorded: (when) => `Told apart from a similar memory on ${when}`,
};

export const review = {
  title: "Review",
  about: "Notes that disagree, repeat each other or have aged. Nothing changes unless you act.",
  working: "Comparing the memories…",
  checked: (n) => `${count("memory", "memories")(n)} compared.`,
  putAside: (n) => `${count("pair", "pairs")(n)} put aside.`,
  nothing: "I found no contradiction, no duplicate and nothing due a check.",
  empty: "Nothing to review.",
  limits: "The comparison goes by wording, so it can miss a contradiction or see one wrongly.",
  lists: { contradictions: "Contradictions", duplicates: "Duplicates", stale: "Due a check" },
  advice: {
    contradictions:
      "Correct or forget the one that is wrong. If both are right, put the pair aside.",
    duplicates: "Forget one, so that a correction cannot miss the other.",
    stale: "Check each one, then confirm it or correct it.",
  },
  counts: {
    contradictions: count("contradiction", "contradictions"),
    duplicates: count("duplicate", "duplicates"),
    stale: count("fact due a check", "facts due a check"),
  },
  differs: {
    number: "The numbers differ",
    date: "The dates differ",
    time: "The times differ",
    place: "The places differ",
    negation: "One denies the other",
    field: "A value differs",
  },
  same: "Both say the same",
  lostTo: (title) => `Contradicted by “${title}”`,
  copyOf: (title) => `Duplicate of “${title}”`,
  older: "Older",
  newer: "Newer",
  forgotten: (title) => `“${title}” is forgotten. Its history stays.`,
  open: "Open the review",
};

export const saved = {
  duplicate: "It seems to repeat another memory:",
  contradiction: "It seems to contradict another memory:",
  bothKept: "Both are kept until you correct or forget one.",
  secrets: {
    api_key: "an API key",
    token: "a token",
    private_key: "a private key",
    password: "a password",
  },
  redacted: (secrets) => `What looked like ${secrets} was replaced with a marker, and not stored.`,
};
