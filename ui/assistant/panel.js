// @ts-nocheck
// The conversation panel. It shows and speaks; dialogue.js decides what to say.

import { h, render } from "../common/dom.js";
import { language, languageChanged, t, withEveryString } from "../app/i18n.js";
import { forThisTab } from "../common/kept.js";
import { member } from "../mcp/access.js";
import { answered } from "../mcp/connection.js";
import { isProposed } from "../team/inbox.js";
import { chip } from "../common/controls.js";
import { explain } from "../common/errors.js";
import { icon } from "../common/icons.js";
import { reworded } from "../common/rule-texts.js";
import { here, navigated } from "../app/router.js";
import { signal } from "../common/signal.js";
import { canListen, canSpeak, hush, listen, speak } from "./speech.js";

const MESSAGES_KEPT = 100;
const MARGIN = 8;

/** A view emits the phrases that suit what it shows better than the usual ones. */
export const phrasesSuggested = signal();

const loadDialogue = withEveryString(() => import("./dialogue.js"));

export function mountAssistant(container) {
  const greeting = h("p", { class: "message theirs" });
  const log = h("div", { id: "conversation", role: "log", tabindex: 0 }, greeting);
  const offers = h("div", { id: "offers", role: "group" });
  const input = h("input", { id: "say", type: "text", autocomplete: "off", enterkeyhint: "send" });
  let lastReply = null;
  let speaking = false;
  let listening = null;
  let busy = false;
  let suggested = null;

  function add(who, text, body) {
    const speaker = h("span", { class: "unseen" }, t.labelled(t.assistant.speakers[who], ""));
    const attributes = { class: `message ${who} ${body ? "rich" : ""}`, lang: language };
    log.append(h(body ? "div" : "p", attributes, speaker, body ?? text));
    if (log.children.length > MESSAGES_KEPT) log.children[1].remove();
  }

  /** One turn: what the person said or pressed, then the reply that `answer` gives. */
  async function turn(said, answer) {
    if (busy) return;
    busy = true;
    log.setAttribute("aria-busy", "true");
    if (offers.contains(document.activeElement)) log.focus({ preventScroll: true });
    add("mine", said);
    const warnings = [];
    const stopListening = answered.listen((write) =>
      warnings.push(...write.warnings.map(reworded).map(t.rules.warned)),
    );
    try {
      lastReply = await answer(lastReply);
      if (input.value.trim() === said) setTyped("");
    } catch (error) {
      // What was typed stays in its box, and a question that met an outage stays open.
      const again = ["Unreachable", "Busy", "SignedOut"].includes(error.code)
        ? lastReply?.options
        : undefined;
      lastReply = { text: explain(error), options: again };
      if (isProposed(error) && input.value.trim() === said) setTyped("");
    }
    stopListening();
    const text = [lastReply.text, ...warnings].join(" ");
    add(
      "theirs",
      text,
      lastReply.body && [lastReply.body, warnings.map((each) => h("p", {}, each))],
    );
    if (speaking) speak(text);
    busy = false;
    log.removeAttribute("aria-busy");
    drawOffers();
  }

  function say(text) {
    return turn(text, async (previous) => (await loadDialogue()).respond(text, previous));
  }

  function setTyped(text) {
    input.value = text;
    forThisTab.set("typed", text);
  }

  function drawOffers() {
    const offer = (label, onclick, tone = "") =>
      h("button", { type: "button", class: `offer ${tone}`, onclick }, label);
    const phrases =
      t.team.phrases[member?.role] ?? lastReply?.examples ?? suggested ?? usualPhrases();
    render(
      offers,
      lastReply?.options?.map(({ label, run, meaning }) =>
        offer(label, () => turn(label, run), meaning === "yes" ? "primary" : ""),
      ) ?? phrases.map((phrase) => offer(phrase, () => say(phrase))),
    );
    // A reply that is taller than the panel is read from its beginning.
    log.scrollTop = log.lastElementChild.offsetTop - MARGIN;
  }

  async function toggleMicrophone() {
    if (listening) return listening.stop();
    try {
      listening = listen();
      draw();
      const heard = await listening.heard;
      if (heard) say(heard);
    } catch {
      add("theirs", t.assistant.noMicrophone);
    }
    listening = null;
    draw();
  }

  function toggleSpeech() {
    speaking = !speaking;
    hush();
    draw();
  }

  function onSubmit(event) {
    event.preventDefault();
    if (input.value.trim()) say(input.value.trim());
  }

  function draw() {
    const words = t.assistant;
    container.setAttribute("aria-label", words.title);
    log.setAttribute("aria-label", words.conversation);
    offers.setAttribute("aria-label", words.suggestions);
    input.setAttribute("aria-label", words.inputLabel);
    input.placeholder = listening ? words.listening : words.placeholder;
    greeting.textContent = words.greeting;
    render(
      container,
      h(
        "div",
        { class: "assistant-head" },
        h("div", { class: "card-head" }, h("h2", {}, words.title), chip(words.badge)),
        canSpeak && iconButton("speaker", words.speak, toggleSpeech, speaking),
        h("p", { class: "muted" }, words.disclaimer),
      ),
      log,
      offers,
      h(
        "form",
        { onsubmit: onSubmit },
        input,
        canListen && iconButton("microphone", words.dictate, toggleMicrophone, Boolean(listening)),
        h(
          "button",
          { id: "send", class: "round primary", "aria-label": words.send },
          icon("arrow"),
        ),
      ),
    );
    drawOffers();
  }

  input.value = forThisTab.get("typed") ?? "";
  input.addEventListener("input", () => forThisTab.set("typed", input.value));
  languageChanged.listen(() => {
    lastReply = null;
    draw();
  });
  navigated.listen(() => {
    suggested = null;
    drawOffers();
  });
  phrasesSuggested.listen((phrases) => {
    if (String(phrases) === String(suggested)) return;
    suggested = phrases;
    drawOffers();
  });
  draw();
}

function usualPhrases() {
  if (here.route?.section === "memories") return t.assistant.examples.noting;
  return t.assistant.examples[here.route?.path === "/workshops/:id" ? "planning" : "starting"];
}

function iconButton(name, label, onclick, pressed) {
  const attributes = {
    id: name,
    type: "button",
    class: "round",
    title: label,
    "aria-label": label,
  };
  return h("button", { ...attributes, "aria-pressed": String(pressed), onclick }, icon(name));
}
