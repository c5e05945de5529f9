// A sentence as a row of terms, and the questions that the rest of understanding asks of it.

/** @import { Term } from "./types.js" */

const SKIPPED = "the|filler|polite|about|tentative";
const OUR_NOUNS = "event|session_noun|room_noun|heads|seats|activity|gap";
export const QUANTITY = "number|time|duration|date|days|odd";
/** Words that ask for nothing. */
export const PADDING = "filler|polite|pause|about|correction|so|and";

/**
 * Whether a term has these tags. "a|b" is either, and "a+b" is both.
 * @param {Term | undefined} term @param {string} tags
 */
export function is(term, tags) {
  return tags.split("|").some((all) => all.split("+").every((tag) => term?.tags.has(tag)));
}

/** @param {Term} term @param {string} tags @param {Partial<Term>} [value] */
export function retag(term, tags, value = {}) {
  Object.assign(term, value, { tags: new Set(tags.split(" ")) });
}

/** Marks a term as accounted for. @template {Term | undefined} T @param {T} term */
export function use(term) {
  term?.tags.add("used");
  return term;
}

/** The text from one term to another, as it was written. @param {Term[]} terms */
export function written(terms) {
  return terms.length ? terms[0].text.slice(terms[0].from, terms[terms.length - 1].to) : "";
}

/** Without its quotation marks, and with a capital. @param {string} text */
export function asTitle(text) {
  return text
    .replace(/^["“«‘'\s]+|["”»’'\s.?]+$/g, "")
    .replace(/^./u, (letter) => letter.toUpperCase());
}

/** @param {string} text */
export function quotedIn(text) {
  return /["“«]\s*([^"”»]+?)\s*["”»]/.exec(text)?.[1];
}

export class Sentence {
  /** @param {Term[]} terms */
  constructor(terms) {
    this.terms = terms;
  }

  /** @param {string} tags */
  has(tags) {
    return this.terms.some((term) => is(term, tags));
  }

  /** @param {string[]} lists */
  hasEach(...lists) {
    return lists.every((tags) => this.has(tags));
  }

  /** @param {string} tags */
  all(tags) {
    return this.terms.filter((term) => is(term, tags));
  }

  /** @param {string} tags */
  first(tags) {
    return this.terms.find((term) => is(term, tags));
  }

  /** @param {string} tags */
  last(tags) {
    return this.terms.findLast((term) => is(term, tags));
  }

  /** The same terms, for a reading that may fail and must leave no mark. */
  copy() {
    return new Sentence(this.terms.map((term) => ({ ...term, tags: new Set(term.tags) })));
  }

  /** Whether every term has one of these tags. @param {string} tags */
  isOnly(tags) {
    return this.terms.every((term) => is(term, tags));
  }

  /** The nearest term before this one, articles and fillers aside.
   * @param {Term | undefined} term @param {string} [skipped] */
  before(term, skipped = SKIPPED) {
    return this.upTo(term).terms.findLast((each) => !is(each, skipped));
  }

  /** @param {Term | undefined} term @param {string} [skipped] */
  after(term, skipped = SKIPPED) {
    return this.beyond(term).terms.find((each) => !is(each, skipped));
  }

  /** @param {Term | undefined} term */
  upTo(term) {
    return new Sentence(term ? this.terms.slice(0, this.terms.indexOf(term)) : []);
  }

  /** @param {Term | undefined} term */
  beyond(term) {
    return new Sentence(term ? this.terms.slice(this.terms.indexOf(term) + 1) : []);
  }

  /** @param {Term} first @param {Term} last */
  between(first, last) {
    return new Sentence(this.terms.slice(this.terms.indexOf(first) + 1, this.terms.indexOf(last)));
  }

  /** @param {(Term | undefined)[]} terms */
  without(terms) {
    return new Sentence(this.terms.filter((term) => !terms.includes(term)));
  }

  /** Each clause ends with its pause, or starts with its conjunction. @param {string} [joints] */
  clauses(joints = "but|so|because|errand") {
    /** @type {Term[][]} */
    const clauses = [[]];
    for (const term of this.terms) {
      if (is(term, joints)) clauses.push([]);
      clauses[clauses.length - 1].push(term);
      if (is(term, "pause")) clauses.push([]);
    }
    return clauses.filter((terms) => terms.length).map((terms) => new Sentence(terms));
  }

  /** The clause that a term is in. @param {Term | undefined} term @param {string} [joints] */
  around(term, joints) {
    return this.clauses(joints).find(({ terms }) => term && terms.includes(term)) ?? this;
  }

  /** Whether it speaks of a thing that no plan holds: "the bus", "Sam's car", "the lunch order". */
  hasForeign() {
    return this.all("unknown").some((term) => {
      const before = this.before(term, "about|next|last|new|rank");
      const couldBeAVerb =
        /(ed|ing|s)$/.test(term.said) || is(this.after(term, "about"), "to|at|in|by|the");
      const endsACompound = is(before, "activity|room|equipment|room_noun") && !couldBeAVerb;
      const isAnAdjective = is(this.after(term, "unknown"), OUR_NOUNS);
      return (is(before, "the|a|owner") || endsACompound) && !isAnAdjective;
    });
  }
}
