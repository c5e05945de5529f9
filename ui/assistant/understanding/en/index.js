// How English is spelt, counted and timed.

import { GB } from "../../../vendor/chrono/locales/en/index.js";
import { numberTable, table } from "../reading/words.js";
import { changes } from "./changes.js";
import { grammar } from "./grammar.js";
import { requests } from "./requests.js";

const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday";
const MONTHS =
  "january february march april may june july august september october november december";
const MINUTES = "(minutes?|mins?|mn|m)";
const HOURS = "(hours?|hrs?|h)";
const SIGN = "[more|extra|additional|fewer|less|good|full]";
const VERB =
  "(is|are|was|were|has|have|had|will|would|can|could|does|do|did|needs?|wants?|keeps?|said|says|s (not|been|got|just|still|too|*ing|*ed|off|ill|sick|away|stuck|broken))";
const NEGATED = "do does did is are was were has have had should would could must need";

/** @type {import("../types.js").Language} */
export const english = {
  lexicon: { ...grammar, ...changes, ...requests },
  clauseStarts: {
    subject: `(i|we|they|he|she) _, (it|that|there|people|something|kids) ${VERB}, (nobody|no 1|everyone|everybody|someone) _ _
      (the|my|our|his|her|their) [_] _ ${VERB}, (can|could|would) (you|we|i), lets _, otherwise _
      can _ (take|do|cover|run|lead)`,
    order: `[just|please] (move|put|push|cancel|swap|switch|make|give|shift|drop|scrap|skip|change|bring|add|shorten|extend|cut|rename|undo) _`,
    verb: VERB,
  },
  spellings: {
    ...Object.fromEntries(
      NEGATED.split(" ").flatMap((verb) =>
        [`${verb}n't`, `${verb}nt`].map((form) => [form, `${verb} not`]),
      ),
    ),
    ...table(`
      can't can not, cant can not, cannot can not, won't will not, wont will not, ain't is not
      let's lets, re are, ll will, ve have, i'd i would, we'd we would, id i would, i'm i am, im i am
      ive i have, weve we have, whats what is, what's what is, wheres where is, where's where is
      whos who is, who's who is, whens when is, when's when is, how's how is, theres there is
      there's there is, thats that is, that's that is, it's it is, its it is, hes he is, shes she is
      he's he is, she's she is, theyre they are, itll it will, o'clock oclock, gonna going to
      wanna want to, gotta got to, gimme give me, pls please, plz please, thx thanks, u you, ur your
      tmrw tomorrow, tmr tomorrow, tomoz tomorrow, tommorow tomorrow, tommorrow tomorrow, ppl people
      noon 12 pm, midday 12 pm, midnight 12 am, til until, till until, thru through, w with, rm room
      grp group, wk week, wks weeks, arvo afternoon, cos because, coz because, cuz because
      nobodys nobody is, everyones everyone is, someones someone is, shell she will, theyll they will
      abt about, bc because, bcs because, b4 before, rn right now, atm right now, tho though, tonite tonight
      tdy today, tmw tomorrow, nxt next, sesh session, seshes sessions, wkshp workshop, appt appointment
      lemme let me, kinda kind of, dunno do not know, wat what, wen when, r are, n and, ya you, k ok, kk ok
      nvm never mind, ty thanks, approx about, sched schedule, resched reschedule, avail available, mins minutes
      tues tuesday, weds wednesday, thur thursday, thurs thursday, headcount head count`),
  },
  numbers: numberTable(`
    zero 0, one 1, two 2, three 3, four 4, five 5, six 6, seven 7, eight 8, nine 9, ten 10
    eleven 11, twelve 12, thirteen 13, fourteen 14, fifteen 15, sixteen 16, seventeen 17
    eighteen 18, nineteen 19, twenty 20, thirty 30, forty 40, fourty 40, fifty 50, sixty 60
    seventy 70, eighty 80, ninety 90, hundred 100, thousand 1000, dozen 12, couple 2`),
  ordinals: numberTable(`
    first 1, second 2, third 3, fourth 4, fifth 5, sixth 6, seventh 7, eighth 8, ninth 9, tenth 10
    eleventh 11, twelfth 12, thirteenth 13, fourteenth 14, fifteenth 15, sixteenth 16
    seventeenth 17, eighteenth 18, nineteenth 19, twentieth 20, thirtieth 30`),
  compound(first, second, hasAnd) {
    if (second >= 100 || (second === 12 && first < 4))
      return first < 100 && !hasAnd ? first * second : undefined;
    if (first % 100 === 0 && first > 0) return first + second;
    return !hasAnd && first % 100 >= 20 && first % 10 === 0 && second < 10
      ? first + second
      : undefined;
  },
  tidy(words) {
    /** @param {number} at @param {number} length */
    const run = (at, length) =>
      words
        .slice(Math.max(at, 0), at + length)
        .map(({ word }) => word)
        .join(" ");
    return words.flatMap((each, at) => {
      if (each.word === "the" && MONTHS.split(" ").includes(words[at - 1]?.word)) return [];
      if (run(at - 2, 3) === "half a dozen") return [{ ...each, word: "6" }];
      const isPadding =
        run(at, 3) === "half a dozen" ||
        /^a (dozen|hundred|couple)$/.test(run(at, 2)) ||
        run(at - 1, 2) === "couple of" ||
        run(at, 3) === "12 12 pm";
      if (
        /\b(the|that|this|which|first|second|third|last|other|next|morning|afternoon|oclock|[ap]m|later|earlier|s) one$/.test(
          run(at - 1, 2),
        )
      )
        return [{ ...each, word: "ones" }];
      return isPadding ? [] : [each];
    });
  },
  durations: {
    [`# ${SIGN} ${MINUTES}`]: (minutes) => minutes,
    [`# ${SIGN} ${HOURS}, an [extra|additional] ${HOURS}, another hour, the hour`]: (hours = 1) =>
      hours * 60,
    [`(#|an) ${HOURS} [and] # ${MINUTES}, (# (h|hrs?)|(an|1) hour [and]) #`]: (...both) =>
      (both.length > 1 ? both[0] : 1) * 60 + both[both.length - 1],
    [`[#|an] ${HOURS} and a half, # and a half ${HOURS}`]: (hours = 1) => hours * 60 + 30,
    [`(#|an) ${HOURS} and a quarter, # and a quarter ${HOURS}`]: (hours = 1) => hours * 60 + 15,
    "[a] half [an] hour": () => 30,
    "[a|#] quarters? [of] [an] hour": (quarters = 1) => quarters * 15,
  },
  spans: {
    "(#|a) days?": (days = 1) => days,
    "(#|a) weeks?": (weeks = 1) => weeks * 7,
    "a fortnight": () => 14,
  },
  shifts: {
    "the (day before|previous day)": -1,
    "the (day after !(tomorrow)|next day|following day)": 1,
    "the (week before|previous week)": -7,
    "the (week after !(next)|following week|weekend after|following weekend)": 7,
  },
  clocks: {
    "# (oclock|o clock|h|ish), # ish": (hour) => hour * 60,
    "# [h|oh|o] # !(minutes?|mins?|people|seats|hours?)": (hour, minute) =>
      minute < 60 ? hour * 60 + minute : Number.NaN,
    "half [past] #": (hour) => hour * 60 + 30,
    "[a] quarter (past|after) #": (hour) => hour * 60 + 15,
    "[a] quarter (to|of|until) #": (hour) => hour * 60 - 15,
    "# [minutes] past #": (minute, hour) => hour * 60 + minute,
    "<at # [minutes] to #": (minute, hour) => hour * 60 - minute,
  },
  halves: {
    am: "am, in the morning",
    pm: "pm, in the (afternoon|evening), at night",
  },
  weeks: {
    "this week, the rest of the week, the week ahead, for the week": 0,
    "next week": 1,
    "the week after next": 2,
  },
  days: { "[the] day after tomorrow": 2, tonight: 0 },
  weekdays: WEEKDAYS.split(" "),
  months: MONTHS.split(" "),
  dayOfMonth:
    "the #th !(ones|session|slot|talk|group|round|option|choice|day|class|run|lesson|break|workshop)",
  weekLater: "week",
  countedFrom: "from, on, after",
  dateWords: `${`${WEEKDAYS} ${MONTHS}`.replaceAll(" ", ", ")}
    mon, tue, wed, thu, fri, sat, sun, jan, feb, mar, apr, jun, jul, aug, sept?, oct, nov, dec
    today, tomorrow, this, next, coming, of, in, an?, days?, weeks?`,
  chrono: GB,
  // In British English, chrono takes "April 10" for April 2010.
  forChrono: (words) =>
    words.replace(/^(this )?coming /, "this ").replace(/\b([a-z]+) (\d\d?)(?=$| \d{4})/, "$1 $2th"),
  synonyms: [
    "lunch, lunch break, lunchtime, meal, dinner, eat, eating",
    "break, coffee, tea, refreshments, recess",
    "welcome, opening, intro, introduction",
    "closing, wrap up, debrief",
  ],
  misspelt: `${WEEKDAYS} january february april august september october november december tomorrow
    today minutes cancel postpone workshop session people participants seats remember download
    schedule available absent change start finish earlier later running morning afternoon create
    rename switch group where instead lunch behind move swap undo late sick shorten extend
    reschedule remove forget export hours break leave leaving arrive arriving coming history options`.split(
    /\s+/,
  ),
  elides: false,
  hasBareHours: true,
};
