// The server shortens its replies to fit a model's context. A page draws all of a reply, and
// saves its file itself.

const SUMMARISED = [
  "prepare_workshop",
  "explain",
  "send_notices",
  "schedule",
  "import_file",
  "get_memory",
  "history",
  "recall",
  "list_memories",
  "list_proposals",
  "impact",
];
const WITH_A_FILE = [
  "export_workshop",
  "send_notices",
  "schedule",
  "explain",
  "get_memory",
  "list_proposals",
];

/**
 * A call's arguments, with those that ask for its whole reply.
 * @param {string} tool
 * @param {object} args
 */
export function askingForAll(tool, args) {
  return {
    ...(SUMMARISED.includes(tool) && { detail: "full" }),
    ...(WITH_A_FILE.includes(tool) && { inline: true }),
    ...args,
  };
}
