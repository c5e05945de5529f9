const declared = (n) => (n === 1 ? "Declared source" : "Declared sources");

export const versions = {
  title: "Versions",
  number: (n) => `Version ${n}`,
  current: "Current",
  retired: "Forgotten",
  revoked: "Revoked",
  erased: "Erased",
  basisChanged: "Its basis has changed",
  untitled: "Erased memory",
  erasedOn: (when) => `This was erased on ${when}. Its text is gone for good.`,
  aboutBasisChanged:
    "This was derived from facts that have changed since, so no plan or decision can rest on it until it is corrected.",
  derivedFrom: "Derived from",
  many: "Many changes",
  same: "Saved again, with the same facts.",
  declared,
  sourcesAreDeclared: "A source is what its writer declared, not a proof.",
  hash: "Hash",
  thisHash: "This version",
  previousHash: "The one before",
  showWhole: "Show the whole text",
  earlier: "Show earlier versions",
};

export const decisions = {
  standings: {
    current: "Current",
    outdated: "Outdated",
    broken: "No longer works",
    revoked: "Revoked",
    superseded: "Replaced",
    finished: "Over",
  },
};

export const sources = {
  wasRevoked: (source, reason) =>
    `${source ? `The source “${source}”` : "A source"} was revoked${reason ? ` (${reason})` : ""}.`,
  nothingMayUseIt: "Nothing may cite it or rest on it.",
};

export const trust = {
  levels: { unverified: "Not cross-checked", corroborated: "Cross-checked", trusted: "Approved" },
  about: {
    unverified: "No second kind of source has backed this version yet.",
    corroborated: "Two kinds of source have backed this version, separately.",
    trusted: "Whoever runs this server has vouched for this version.",
  },
  written: (ago) => `written ${ago}`,
  confirmed: (ago) => `confirmed ${ago}`,
  due: "Due a check",
  aboutDue: "It is old enough to have changed: confirm it, or correct it.",
  confidence: (percent) => `Its writer was ${percent}% sure.`,
  disputed: "Contradicted",
  confirmation: (when) => `Confirmed on ${when}`,
  withdrawn: (confirmation) => `${confirmation}, from a source since revoked`,
  why: {
    words: (words) => `Has ${words}`,
    missing: (words) => `lacks ${words}`,
    link: (name) => `Found through the link ${name}`,
    meaning: "Found by its meaning",
    detail: "does not seem to give the detail asked for",
  },
  quoted: (text) => `“${text}”`,
};
