// @ts-nocheck
// Times of day, as {value: "HH:MM", ambiguous?}, and durations, in minutes.

import { means } from "./matcher.js";
import { sum } from "./numbers.js";

const HALF_DAY = 12 * 60;
const twoDigits = (number) => String(number).padStart(2, "0");

function toTime(...parts) {
  const { hour, minutes = 0, half, certain } = Object.assign({}, ...parts);
  if (hour > 23 || Math.abs(minutes) > 59 || (half === "am" && hour > 12)) return undefined;
  let total = (hour * 60 + minutes + 2 * HALF_DAY) % (2 * HALF_DAY);
  // "Quarter to one" is 12:45.
  if (hour === 1 && minutes < 0 && !certain) total += HALF_DAY;
  if (half) total = (total % HALF_DAY) + (half === "pm" ? HALF_DAY : 0);
  const value = `${twoDigits(Math.floor(total / 60))}:${twoDigits(total % 60)}`;
  const ambiguous = !half && !certain && total >= 60 && total < HALF_DAY;
  return ambiguous ? { value, ambiguous } : { value };
}

/** A rule for one word of the given `form`, whose groups go to `build`. */
const written = (form, build) =>
  means("<word>", (word) => (form.test(word) ? build(...word.match(form).slice(1)) : undefined));

export const timeRules = {
  padded: written(/^0(\d)$/, Number),
  digital: written(/^(\d\d?)[:.](\d\d)$/, (hour, minutes) => ({
    hour: Number(hour),
    minutes: Number(minutes),
    certain: hour.startsWith("0"),
  })),
  hour: [
    means("<number>", (hour) => ({ hour })),
    means("<padded>", (hour) => ({ hour, certain: true })),
    means("<noon>", () => ({ hour: 12, certain: true })),
    means("<midnight>", () => ({ hour: 0, certain: true })),
  ],
  past: means("<minutes>", (minutes) => ({ minutes })),
  before: means("<minutes>", (minutes) => ({ minutes: -minutes })),
  half: [means("<am>", () => ({ half: "am" })), means("<pm>", () => ({ half: "pm" }))],
  time: means("<clock> [<half>]", toTime),

  hours: [
    means("(<number>|an) <hourUnit>", (count = 1) => count * 60),
    means("<andAHalf> <hourUnit>", (count) => count * 60 + 30),
  ],
  pointFive: written(/^(\d)[.,]5$/, Number),
  duration: means("<number> <minuteUnit> | <hours> [<extraMinutes>] | <partOfHour>", sum),
};

export const englishTimes = {
  noon: "[12|twelve] (noon|midday)",
  midnight: "midnight",
  am: "am | a m | (in the|this) morning",
  pm: "pm | p m | (in the|this) (afternoon|evening) | at night | tonight",
  hourUnit: "hours?|hrs?|h",
  minuteUnit: "minutes?|mins?",
  fraction: [means("[a] quarter", () => 15), means("[a] half", () => 30)],
  minutes: "<fraction> | <padded> | (oh|o|zero) <unit> | <number> [<minuteUnit>]",
  clock: `
    <digital> | <hour> [o clock|oclock] | <hour> [h] !(<fraction>|<unit>) <past>
    <past> (past|after) <hour> | !!half <past> <hour>
    !!(<fraction>|five|ten|twenty|5|10|20|25|<number> <minuteUnit>) <before> (to|till) <hour>`,
  andAHalf: "<pointFive> | <number> and a half",
  extraMinutes: "and <fraction> | and <number> <minuteUnit> | !<fraction> <minutes>",
  partOfHour: [
    "<fraction> [of] [an] hour",
    means("(three|3) quarters of an hour", () => 45),
    means("hour [long]", () => 60),
  ],
};

export const frenchTimes = {
  noon: "midi",
  midnight: "minuit",
  am: "(du|le|ce) matin | matin",
  pm: "[de l|l|cet] (apres midi|aprem) | [du|le|ce] soir",
  hourUnit: "heures?|h",
  minuteUnit: "minutes?|mins?|mn",
  fraction: [means("[le|un] quart", () => 15), means("demie?", () => 30)],
  minutes: "<fraction> | [zero] (<padded>|<number>) [<minuteUnit>]",
  clock: `
    <digital> [h] | <hour> [<hourUnit>]
    (<hour> <hourUnit>|!!(midi|minuit) <hour>) ([et] <past>|moins <before>)`,
  andAHalf: "<pointFive>",
  extraMinutes: "[et] <minutes>",
  partOfHour: [
    means("[une] demie? heure", () => 30),
    means("<number> quarts? d heure", (count) => count * 15),
  ],
};
