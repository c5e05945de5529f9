// @ts-nocheck
// What both languages share: the shape of a sentence, and the slots that their patterns fill.

import { means, tagged } from "./matcher.js";
import { wordList } from "./normalise.js";

// In order of preference, should two of them fit.
const INTENTS = wordList(`
  no yes help list options history pick download choose change prepare review recall remember forget
  absent import personal why verify distrust`);

const found = (end, ...values) => new Map([[end, values]]);
const after = ({ text, words }, at) => text.slice(words[at - 1]?.end ?? 0);

/** A rule that takes no word, but looks at the raw text for what normalising dropped. */
export const ahead = (form) => (input, at) => (form.test(after(input, at)) ? found(at) : new Map());

const joined = (...words) => ({ about: words.join(" ") });

/** <field> sets a field; <field+> and <field-> add to it and take from it. */
function slots(name, amount, field = name) {
  return {
    [name]: means(amount, (value) => ({ field, value })),
    [`${name}+`]: means(`${amount} | <one>`, (delta = 1) => ({ field, delta })),
    [`${name}-`]: means(`${amount} | <one>`, (delta = 1) => ({ field, delta: 0 - delta })),
  };
}

/** <name+> moves the times in `fields` later by a duration, and <name-> earlier. */
function shifts(name, ...fields) {
  const by = (sign) =>
    means("[<hedge>] <duration>", (minutes) =>
      fields.map((field) => ({ field, delta: sign * minutes })),
    );
  return { [`${name}+`]: by(1), [`${name}-`]: by(-1) };
}

export const sentenceRules = {
  sentence: "(<request> | <openings> <request>) [<closings>]",
  openings: "(<opening> | <asking>) [<openings>]",
  closings: "<closing> [<closings>]",
  asking: tagged("<canYou>", { polite: true }),
  request: INTENTS.map((intent) => tagged(`<${intent}>`, { intent })),

  word: ({ words }, at) => (words[at] ? found(at + 1, words[at].word) : new Map()),
  letters: means("<word>", (word) => (/^\p{L}+$/u.test(word) ? word : undefined)),
  // Someone or something that the request names, but that its answer does not need.
  aName: means("!<doubt> <letters>", () => []),
  comma: ahead(/^\s*[,:;.!]/),
  // The person's own words, untouched.
  rest: (input, at) => {
    const rest = after(input, at).replace(/^\s*[,:]/, "");
    return input.words[at] ? found(input.words.length, rest.trim()) : new Map();
  },
  text: means("<rest>", (text) => ({ text })),
  query: means("<rest>", (rest) => ({ query: rest.replace(/\?{1,3}$/, "").trim() })),

  titleWord: "!(<reserved>|<link>|<doubt>|<number>) <letters>",
  title: means("<titleWord> [[<link>] <titleWord>] [<link> <titleWord>]", joined),
  subjectWords: "!(<doubt>|…) <word> [<subjectWords>]",
  subject: means("<subjectWords>", joined),

  size: "<capacity> [<seats>|<people>]",
  heads: "<participants> [<people>]",
  count: "[<hedge>] <number>",
  ...slots("capacity", "<count>"),
  ...slots("participants", "<count>"),
  ...slots("session", "[<hedge>] <duration>", "session_minutes"),
  ...slots("transition", "[<hedge>] <duration>", "transition_minutes"),
  noTransition: means("<noBreak>", () => ({ field: "transition_minutes", value: 0 })),
  start: means("<time>", (time) => ({ field: "start", ...time })),
  end: means("<time>", (time) => ({ field: "end", ...time })),
  ...shifts("start", "start"),
  ...shifts("end", "end"),
  ...shifts("both", "start", "end"),
  // "Fourteen instead of twelve": the brief already knows the twelve.
  former: means("<duration> | <time> | <number> [<people>|<seats>]", () => []),
  index: means("<number>", (index) => (index > 0 ? { index } : undefined)),
  rank: means("<ordinal>", (index) => (index > 0 ? { index } : undefined)),

  // A title has no clear end, so it could swallow the verb before a fragment such as "six seats".
  change: `
    <topic> (<comma>|!!<statement>) <clauses>
    [<correction> (<comma>|!!<statement>)] <clauses> [<topic>]`,
  statement: "<ofSeats> | <ofPeople> | <ofLengths> | <ofTimes> | <ofShifts>",
  clauses: "(<statement>|<fragment>) [<insteadOf> <former>] [[<and>] <clauses>]",
  prepare: `
    (<fresh>|<plan>) [[<and>] <clauses>]
    <clauses> [<and>] <plan>`,
  // A workshop that does not exist yet, whatever the sentence then says of it.
  workshop: [tagged("<aNewOne>", { fresh: true }), "<knownOne>"],
  fresh: tagged("<planAnother>", { fresh: true }),
  strategy: [
    tagged("<split>", { strategy: "split" }),
    tagged("<limit>", { strategy: "limit" }),
    "<repairs>",
  ],
  choose: "[<topic> <comma>] <strategy> [<topic>]",
  options: "[<topic> <comma>] <askOptions> [<topic>]",
  download: "[<topic> <comma>] (<export>|<exportAs>) [<topic>]",
  yes: "<agreement> [[<thanks>] <yes>]",
  no: "<refusal> [[<thanks>] <no>]",
};
