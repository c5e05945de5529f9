const messages = (count) => (count === 1 ? "1 message" : `${count} messages`);

export const notices = {
  title: "Who must be told",
  releaseFirst: "Release the plan, and each of them gets a message to send.",
  since: (earlier, release) => `What release ${release} changes since release ${earlier}.`,
  ifMissed: "If people were never told of that one, start earlier.",
  sinceLastSent: "Each message has all that changed for its reader since they were last sent one.",
  from: "Changes since",
  lastSent: "Their last message",
  none: "Nobody has anything to be told.",
  gone: "No longer in the plan",
  everyone: "Everyone",
  write: "Open as an email",
  drafts: "Drafts with calendars (.eml)",
  byHand: (count) => `${messages(count)} to pass on. Mnemo sends nothing itself.`,
  more: (count) => `${count} more`,
  send: (count) => `Send ${messages(count)}…`,
  sure: (count) => `Send ${messages(count)}?`,
  whatGoes: (sender) =>
    `Each person gets their own message and calendar file, from ${sender}. Mail cannot be recalled.`,
  leftOut: (count) =>
    count === 1
      ? "1 recipient has no address: tell them yourself."
      : `${count} recipients have no address: tell them yourself.`,
  sendNow: "Send now",
  notNow: "Not now",
  resend: "Send again",
  states: {
    pending: "To send",
    sending: "Being sent",
    sent: "Sent",
    failed: "Failed",
    unknown: "Not confirmed",
    no_address: "No address",
  },
};
