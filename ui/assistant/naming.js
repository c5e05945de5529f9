// Picks one of a list by its name: "pottery", "the pottery one", "celui de poterie".

const FRAMING = new Set(
  `the a one workshop class memory note option i mean meant it s is for about on with please thanks
   le la l les celui celle atelier souvenir de d du des sur pour avec je veux dire parle c est
   il te vous plait merci`.split(/\s+/),
);

/** Every word must belong to the name or frame it, so that "not pottery" picks nothing. */
export function namedAmong(listed, phrase) {
  if (phrase.includes("?")) return undefined;
  const said = wordsOf(phrase).filter((word) => !FRAMING.has(word));
  const named = listed.filter(({ name }) => said.every((word) => wordsOf(name).includes(word)));
  // "Pottery" is Pottery, even beside "Advanced pottery".
  const whole = named.filter(({ name }) => wordsOf(name).join() === said.join());
  const [only, ...others] = whole.length ? whole : named;
  return said.length && !others.length ? only : undefined;
}

export function wordsOf(text) {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}
