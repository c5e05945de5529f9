// What has been said in this tab, and the taking of turns.

import { language, languageChanged, t, withEveryString } from "../app/i18n.js";
import { explain } from "../common/errors.js";
import { forThisTab } from "../common/kept.js";
import { h } from "../common/preact.js";
import { reworded } from "../common/rule-texts.js";
import { signal } from "../common/signal.js";
import { answered } from "../mcp/connection.js";
import { isProposed } from "../team/inbox.js";
import { hush, speak } from "./speech.js";

/** @import { Children } from "../common/preact.js" */
/** @import { Eventual, Option, Reply } from "./dialogue/types.js" */
/** @typedef {{ id: number, who: "mine" | "theirs", text: string, body?: Children, lang: string }} Message */

const MESSAGES_KEPT = 100;
const OUTAGES = ["Unreachable", "Busy", "SignedOut"];

const loadDialogue = withEveryString(() => import("./dialogue/index.js"));

export class Conversation {
  changed = signal();
  /** @type {Message[]} */
  messages = [];
  /** @type {Reply | null} */
  lastReply = null;
  /** @type {string} */
  typed = forThisTab.get("typed") ?? "";
  isBusy = false;
  isAloud = false;

  constructor() {
    languageChanged.listen(() => {
      this.lastReply = null;
    });
  }

  /** @param {string} text */
  type(text) {
    this.typed = text;
    forThisTab.set("typed", text);
    this.changed.emit();
  }

  /** @param {string} text */
  say(text) {
    return this.#turn(text, async () => (await loadDialogue()).respond(text, this.lastReply));
  }

  /** @param {Option} option */
  pick({ label, run }) {
    return this.#turn(label, run);
  }

  toggleSpeech() {
    this.isAloud = !this.isAloud;
    hush();
    this.changed.emit();
  }

  /** @param {Message["who"]} who @param {string} text @param {Children} [body] */
  add(who, text, body) {
    const id = (this.messages.at(-1)?.id ?? 0) + 1;
    this.messages = [...this.messages, { id, who, text, body, lang: language }].slice(
      -MESSAGES_KEPT,
    );
    this.changed.emit();
  }

  /** What the person said or pressed, then the reply that `answer` gives.
   * @param {string} said @param {() => Eventual} answer */
  async #turn(said, answer) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.add("mine", said);
    /** @type {string[]} */
    const warnings = [];
    const stopListening = answered.listen((/** @type {{ warnings: string[] }} */ write) =>
      warnings.push(...write.warnings.map(reworded).map((each) => t.rules.warned(each))),
    );
    const reply = await this.#replyTo(said, answer);
    stopListening();
    const text = [reply.text, ...warnings].join(" ");
    [this.lastReply, this.isBusy] = [reply, false];
    this.add("theirs", text, reply.body && [reply.body, warnings.map((each) => h("p", {}, each))]);
    if (this.isAloud) speak(text);
    this.#closeWhenSettled(reply);
  }

  /** Withdraws a question once it has been answered on the page. @param {Reply} question */
  #closeWhenSettled(question) {
    const { elsewhere } = question;
    if (!elsewhere) return;
    const stop = elsewhere.changed.listen(() => {
      if (this.lastReply !== question) return void stop();
      const reply = !this.isBusy && elsewhere.settled();
      if (!reply) return;
      this.lastReply = reply;
      this.add("theirs", reply.text);
    });
  }

  /** After a failure, what was typed stays in its box, and a question that met an outage stays open.
   * @param {string} said @param {() => Eventual} answer @returns {Promise<Reply>} */
  async #replyTo(said, answer) {
    const clearBox = () => this.typed.trim() === said && this.type("");
    try {
      const reply = await answer();
      clearBox();
      return reply;
    } catch (error) {
      if (isProposed(error)) clearBox();
      return {
        text: explain(error),
        options: OUTAGES.includes(error.code) ? this.lastReply?.options : undefined,
      };
    }
  }
}
