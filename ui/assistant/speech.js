// Dictation and spoken replies, where the browser has them. Typing does everything without.

import { locale } from "../app/i18n.js";

const { SpeechRecognition, webkitSpeechRecognition } = /** @type {any} */ (window);
const Recognition = SpeechRecognition ?? webkitSpeechRecognition;

export const canListen = Boolean(Recognition);
export const canSpeak = "speechSynthesis" in window;

/** Listen for one phrase. `heard` resolves with it, or with "" on silence; `stop` ends early. */
export function listen() {
  const recognition = Object.assign(new Recognition(), { lang: locale() });
  const heard = new Promise((resolve, reject) => {
    recognition.onresult = (/** @type {any} */ { results }) => resolve(results[0][0].transcript);
    recognition.onerror = (/** @type {any} */ { error }) =>
      ["no-speech", "aborted"].includes(error) || reject(error);
    recognition.onend = () => resolve("");
  });
  hush();
  recognition.start();
  return { heard, stop: () => recognition.stop() };
}

/** @param {string} text */
export function speak(text) {
  hush();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: locale() }));
}

export function hush() {
  if (canSpeak) speechSynthesis.cancel();
}
