// The conversation panel. It shows and speaks; dialogue/ decides what to say.

import { language, languageChanged, t } from "../app/i18n.js";
import { here, navigated } from "../app/router.js";
import { useListener, useSignals } from "../common/hooks.js";
import { Icon } from "../common/icon.js";
import { Chip } from "../common/layout.js";
import { classes, h, render, useLayoutEffect, useRef, useState } from "../common/preact.js";
import { signal } from "../common/signal.js";
import { member } from "../mcp/access.js";
import { Conversation } from "./conversation.js";
import { canListen, canSpeak, listen } from "./speech.js";

/** @import { IconName } from "../common/icon.js" */
/** @import { Message } from "./conversation.js" */
/** @typedef {{ talk: Conversation }} Props */

const MARGIN = 8;

/** A view emits the phrases that suit what it shows better than the usual ones. */
export const phrasesSuggested = signal();

/** @param {HTMLElement} container */
export function mountAssistant(container) {
  render(h(Assistant, { container, talk: new Conversation() }), container);
}

/** @param {Props & { container: HTMLElement }} props */
function Assistant({ container, talk }) {
  useSignals(languageChanged, talk.changed);
  const words = t.assistant;
  const log = useRef(/** @type {HTMLDivElement | null} */ (null));
  const last = talk.messages.at(-1);
  useLayoutEffect(() => container.setAttribute("aria-label", words.title), [language]);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (log.current);
    // A reply that is taller than the panel is read from its beginning.
    element.scrollTop = /** @type {HTMLElement} */ (element.lastElementChild).offsetTop - MARGIN;
    if (container.contains(document.activeElement))
      container.querySelector("form")?.scrollIntoView({ block: "nearest" });
  }, [last]);
  return [
    h(
      "div",
      { class: "assistant-head" },
      h("div", { class: "card-head" }, h("h2", {}, words.title), h(Chip, {}, words.badge)),
      canSpeak &&
        h(Toggle, {
          name: "speaker",
          label: words.speak,
          pressed: talk.isAloud,
          onClick: () => talk.toggleSpeech(),
        }),
      h("p", { class: "muted" }, words.disclaimer),
    ),
    h(
      "div",
      {
        id: "conversation",
        ref: log,
        role: "log",
        tabindex: 0,
        "aria-label": words.conversation,
        "aria-busy": talk.isBusy || undefined,
      },
      h("p", { class: "message theirs" }, words.greeting),
      talk.messages.map((message) => h(Bubble, { key: message.id, message })),
    ),
    h(Offers, { talk, onPress: () => log.current?.focus({ preventScroll: true }) }),
    h(Composer, { talk }),
  ];
}

/** @param {{ message: Message }} props */
function Bubble({ message: { who, text, body, lang } }) {
  const speaker = h("span", { class: "unseen" }, t.labelled(t.assistant.speakers[who], ""));
  return h("div", { class: classes("message", who, body && "rich"), lang }, speaker, body ?? text);
}

/** @param {Props & { onPress: () => void }} props `onPress` takes the focus, which a button would lose. */
function Offers({ talk, onPress }) {
  const [suggested, setSuggested] = useState(/** @type {string[] | null} */ (null));
  useSignals(navigated);
  useListener(navigated, () => setSuggested(null));
  useListener(phrasesSuggested, setSuggested);
  /** @type {string[]} */
  const phrases =
    t.team.phrases[member?.role ?? ""] ??
    talk.lastReply?.examples ??
    (talk.lastReply?.hear ? [] : (suggested ?? usualPhrases()));
  /** @param {string} label @param {() => void} act @param {boolean} [isPrimary] */
  const offer = (label, act, isPrimary) => {
    const onClick = () => {
      onPress();
      act();
    };
    return h(
      "button",
      { key: label, type: "button", class: classes("offer", isPrimary && "primary"), onClick },
      label,
    );
  };
  return h(
    "div",
    { id: "offers", role: "group", "aria-label": t.assistant.suggestions },
    talk.lastReply?.options?.map((option) =>
      offer(option.label, () => talk.pick(option), option.meaning === "yes"),
    ) ?? phrases.map((phrase) => offer(phrase, () => talk.say(phrase))),
  );
}

/** @param {Props} props */
function Composer({ talk }) {
  const words = t.assistant;
  const [listening, setListening] = useState(
    /** @type {ReturnType<typeof listen> | null} */ (null),
  );

  async function toggleMicrophone() {
    if (listening) return listening.stop();
    try {
      const started = listen();
      setListening(started);
      const heard = await started.heard;
      if (heard) talk.say(heard);
    } catch {
      talk.add("theirs", words.noMicrophone);
    }
    setListening(null);
  }

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    if (talk.typed.trim()) talk.say(talk.typed.trim());
  }

  return h(
    "form",
    { onSubmit },
    h("input", {
      id: "say",
      type: "text",
      autocomplete: "off",
      enterkeyhint: "send",
      "aria-label": words.inputLabel,
      placeholder: listening ? words.listening : words.placeholder,
      value: talk.typed,
      onInput: (/** @type {Event} */ { currentTarget }) =>
        talk.type(/** @type {HTMLInputElement} */ (currentTarget).value),
    }),
    canListen &&
      h(Toggle, {
        name: "microphone",
        label: words.dictate,
        pressed: Boolean(listening),
        onClick: toggleMicrophone,
      }),
    h(
      "button",
      { id: "send", class: "round primary", "aria-label": words.send },
      h(Icon, { name: "arrow" }),
    ),
  );
}

/** @param {{ name: IconName, label: string, pressed: boolean, onClick: () => void }} props */
function Toggle({ name, label, pressed, onClick }) {
  return h(
    "button",
    {
      id: name,
      type: "button",
      class: "round",
      title: label,
      "aria-label": label,
      "aria-pressed": pressed,
      onClick,
    },
    h(Icon, { name }),
  );
}

function usualPhrases() {
  if (here.route?.section === "memories") return t.assistant.examples.noting;
  return t.assistant.examples[here.route?.path === "/workshops/:id" ? "planning" : "starting"];
}
