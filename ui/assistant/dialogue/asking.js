// Asks for the slot that a request lacks, and takes the answer.

import { formatDay, language, t } from "../../app/i18n.js";
import { complete, sessionsNamed } from "../understanding/index.js";
import { listOf } from "./replies.js";
import { sessionName, sessionSetting } from "./scene.js";

/** @import { Context } from "../understanding/types.js" */
/** @import { Eventual, Meaning, Reply } from "./types.js" */

/** Any words can be a title, except those that are plainly another request. */
const INTERRUPTIONS = ["yes", "help", "create", "remember", "forget", "list"];

/**
 * @param {Meaning} meaning @param {Context} context
 * @param {(filled: Meaning) => Eventual} goOn
 * @param {(picked: string[]) => Eventual} [choosing] Understands again, with these picked.
 * @returns {Reply}
 */
export function askFor(meaning, context, goOn, choosing) {
  const { intent, ask = "", among } = meaning;
  const text = t.assistant.asks[`${intent}_${ask}`] ?? t.assistant.asks[ask];
  if (ask === "sessions")
    return choosing && among?.length
      ? whichSession(among, context, choosing)
      : { text: t.assistant.asks[`${intent}_unnamed`] ?? t.assistant.asks.unnamed };
  if (!among || !choosing) return { text, hear: filling(meaning, context, goOn) };
  const shown = { date: formatDay, round: t.full.round }[ask] ?? String;
  const items = among.map((value) => ({ value, title: shown(value) }));
  const reply = listOf(
    items,
    () => "",
    ({ value }) => choosing([value]),
    text,
  );
  return {
    ...reply,
    hear(phrase) {
      const filled = /** @type {Record<string, any> | undefined} */ (
        complete(meaning, phrase, language, context)
      );
      if (!filled?.[ask]) return undefined;
      return among.includes(filled[ask])
        ? choosing([filled[ask]])
        : goOn(/** @type {Meaning} */ (filled));
    },
  };
}

/** Takes a phrase as the value of the slot that `ask` names.
 * @param {Meaning} meaning @param {Context} context @param {(filled: Meaning) => Eventual} goOn
 * @returns {Reply["hear"]} */
export function filling(meaning, context, goOn) {
  return (phrase, alone) => {
    const filled =
      !INTERRUPTIONS.includes(alone.intent) && complete(meaning, phrase, language, context);
    return filled ? goOn(filled) : undefined;
  };
}

/** @param {string[]} among @param {Context} context @param {(picked: string[]) => Eventual} choosing @returns {Reply} */
function whichSession(among, context, choosing) {
  const sessions = context.workshop?.sessions?.filter(({ id }) => among.includes(id)) ?? [];
  const items = sessions.map((session) => ({ session, title: sessionName(session, context) }));
  return {
    ...listOf(
      items,
      ({ session }) => sessionSetting(session),
      ({ session }) => choosing([session.id]),
      t.assistant.asks.sessions,
    ),
    hear(phrase) {
      const named = sessionsNamed(phrase, language, context).filter((id) => among.includes(id));
      if (!named.length) return undefined;
      return named.length > 1 ? whichSession(named, context, choosing) : choosing(named);
    },
  };
}
