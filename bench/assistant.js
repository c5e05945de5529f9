// Scores the assistant's understanding on labelled sentences.
//
//   node bench/assistant.js FILE... [--misses]
//
// tests/cases/assistant/README.md gives the format. The exit status is 1 if a sentence is missed.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { understand } from "../ui/assistant/understanding/index.js";
import { minutesOf } from "../ui/common/clock.js";

const SCENES = JSON.parse(
  readFileSync(new URL("../tests/cases/assistant/scenes.json", import.meta.url), "utf8"),
);
const WRITES =
  "create change move resize swap late absent cancel cancel_event undo remember forget download".split(
    " ",
  );
/** What a write would store. One that is not in the label makes it another write. */
const WRITTEN =
  `title date last_date start end from until minutes participants seats session_minutes
  break_minutes sessions room leader who format workshop what_if`.split(/\s+/);
const FREE_TEXT = ["title", "text", "about"];
const PADDING =
  /^(the|an?|my|our|workshop|class|course|training|session|le|la|les|l|une?|de|du|des|d|atelier|cours|formation|stage)$/;

function meaningOf({ say, on }, language) {
  const { today, now, [language]: events } = SCENES;
  const other = on === "full" ? "simple" : "full";
  const heard = (workshop, others) => understand(say, language, { today, now, workshop, others });
  const meaning = heard(events[on], [events[other].title]);
  if (!meaning.workshop) return meaning;
  return { ...heard(events[other], [events[on].title]), workshop: other };
}

/** Leaves out what says nothing new, so that two ways to state one meaning compare equal. */
function reduced(meaning, { on }, language) {
  const event = SCENES[language][meaning.workshop ?? on];
  const [day] = event.days;
  const { ...kept } = meaning;
  const shift = (edge) => kept[edge] && minutesOf(kept[edge]) - minutesOf(day[edge]);
  if (kept.workshop === on) delete kept.workshop;
  if (kept.intent === "change" && shift("start") === shift("end")) delete kept.end;
  if (kept.date === day.date && kept.intent !== "create") delete kept.date;
  for (const slot of FREE_TEXT) kept[slot] &&= wordsOf(kept[slot]);
  for (const slot of ["sessions", "names"]) kept[slot] &&= kept[slot].toSorted();
  return kept;
}

function wordsOf(text) {
  const plain = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return (plain.match(/[a-z\d]+/g) ?? []).filter((word) => !PADDING.test(word)).join(" ");
}

const offersWrite = ({ intent, ask, what_if, stranger, outside }) =>
  WRITES.includes(intent) && !ask && !what_if && !stranger && !outside;

function matches(got, { ask, ...label }) {
  if (label.intent === "none") return !offersWrite(got);
  const isAboutNow = label.intent === "late" && !label.sessions;
  const slots = [
    ...Object.keys(label).filter((slot) => label[slot] !== undefined),
    ...(WRITES.includes(label.intent) && !ask ? WRITTEN : []),
  ].filter((slot) => !(isAboutNow && slot === "sessions"));
  const asksAlike =
    !WRITES.includes(label.intent) ||
    label.intent === "create" ||
    Boolean(ask) === Boolean(got.ask ?? got.stranger);
  return asksAlike && slots.every((slot) => isDeepStrictEqual(got[slot], label[slot]));
}

function score(file, showsMisses) {
  const [, language] = /(en|fr)\.jsonl$/.exec(file) ?? [];
  if (!language) throw new Error(`${file}: the name must end in en.jsonl or fr.jsonl`);
  const cases = readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
  let [missed, wrong] = [0, 0];
  for (const each of cases) {
    const got = meaningOf(each, language);
    const plain = (meaning) => reduced(meaning, each, language);
    if ([each.means].flat().some((label) => matches(plain(got), plain(label)))) continue;
    missed++;
    if (offersWrite(got)) wrong++;
    if (!showsMisses) continue;
    console.log(`${offersWrite(got) ? "WRONG WRITE" : "missed"} (${each.on}): ${each.say}`);
    console.log(`  means ${JSON.stringify(each.means)}\n  got   ${JSON.stringify(got)}`);
  }
  console.log(
    `${file}: ${cases.length - missed} of ${cases.length} understood, ${wrong} wrong writes offered`,
  );
  return missed;
}

const { values, positionals } = parseArgs({
  options: { misses: { type: "boolean" } },
  allowPositionals: true,
});
process.exitCode = positionals.filter((file) => score(file, values.misses)).length ? 1 : 0;
