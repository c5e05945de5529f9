// @ts-nocheck
// Matches words against named rules, and gathers the values that the rules produce.
//
//   a b      a, then b           a|b      either; so is a new line     (a b)   a group
//   [a]      optional            <name>   another rule                 !a      a is not next
//   seats?   seat or seats       annul*   any ending but a past or conditional one
//
// Every matcher gives a Map from each position where it can stop to the values found on the way.
// The first reading to reach a position wins and rules are memoised, so nothing can blow up.

const NOTHING = new Map();
const ENDING = "(?![a-z]*(ed|ais|ait|aient|ions)$)[a-z]*";
const stay = (input, at) => new Map([[at, []]]);

function word(spelling) {
  const form = new RegExp(`^${spelling.replace("+", "\\+").replace("*", ENDING)}$`);
  return ({ words }, at) => (form.test(words[at]?.word ?? "") ? stay(words, at + 1) : NOTHING);
}

function gather(into, ends, before = []) {
  for (const [end, values] of ends) if (!into.has(end)) into.set(end, [...before, ...values]);
  return into;
}

const either = (choices) => (input, at) =>
  choices.reduce((ends, choice) => gather(ends, choice(input, at)), new Map());

const sequence = (steps) => (input, at) => {
  let ends = stay(input, at);
  for (const step of steps) {
    if (!ends.size) break;
    const next = new Map();
    for (const [end, values] of ends) gather(next, step(input, end), values);
    ends = next;
  }
  return ends;
};

const unless = (step) => (input, at) => (step(input, at).size ? NOTHING : stay(input, at));

const rule = (name) => (input, at) => {
  const key = `${name} ${at}`;
  if (!input.memo.has(key)) input.memo.set(key, input.grammar[name](input, at));
  return input.memo.get(key);
};

function parse(pattern) {
  const tokens = pattern.trim().match(/<[^>]+>|[()[\]|!\n]|[^\s()[\]|!]+/g);
  function step() {
    const token = tokens.shift();
    if (token === "!") return unless(step());
    if (token === "(") return choices();
    if (token === "[") return either([choices(), stay]);
    return token.startsWith("<") ? rule(token.slice(1, -1)) : word(token);
  }
  function choices() {
    const found = [];
    do {
      const steps = [];
      while (tokens.length && !"|\n)]".includes(tokens[0])) steps.push(step());
      if (steps.length) found.push(sequence(steps));
    } while (["|", "\n"].includes(tokens.shift()));
    return either(found);
  }
  return choices();
}

function toMatcher(source) {
  if (Array.isArray(source)) return either(source.map(toMatcher));
  return typeof source === "string" ? parse(source) : source;
}

/** A rule whose values `build` turns into one value, or into undefined to refuse them. */
export function means(pattern, build) {
  const matcher = toMatcher(pattern);
  return (input, at) => {
    const built = [...matcher(input, at)].map(([end, values]) => [end, [build(...values)].flat()]);
    return new Map(built.filter(([, values]) => !values.includes(undefined)));
  };
}

/** A rule that adds `fact` to its values. */
export const tagged = (pattern, fact) => means(pattern, (...values) => [fact, ...values]);

/** A rule is a pattern, a matcher, or a list of those to try in turn. */
export function compile(rules) {
  return Object.fromEntries(Object.entries(rules).map(([name, body]) => [name, toMatcher(body)]));
}

/** The values of rule `name` if it accounts for every word. */
export function match(grammar, name, input) {
  return grammar[name]({ ...input, grammar, memo: new Map() }, 0).get(input.words.length);
}
