// @ts-nocheck
// How one text became another, word by word.

// The comparison takes a cell for each pair of words. Past this, the middle is shown as replaced.
const MAX_CELLS = 4_000_000;

/** `[{ change, text }]` in reading order, where `change` is "del", "ins" or null. */
export function wordChanges(before, after) {
  const [old, now] = [before, after].map((text) => text.match(/[\p{L}\p{M}\p{N}]+|\s+|./gu) ?? []);
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const middles = [old, now].map((words) => words.slice(head, words.length - tail));
  return [
    { change: null, text: old.slice(0, head).join("") },
    ...runs(...middles),
    { change: null, text: old.slice(old.length - tail).join("") },
  ].filter(({ text }) => text);
}

/** Joins two changes that only a space separates, so that a new phrase reads as one. */
function* runs(old, now) {
  const replaced = (removed, added) => [
    { change: "del", text: removed.join("") },
    { change: "ins", text: added.join("") },
  ];
  let [i, j] = [0, 0];
  for (const [nextI, nextJ] of old.length * now.length > MAX_CELLS ? [] : inCommon(old, now)) {
    const followsAChange = nextI > i || nextJ > j;
    if (followsAChange && !old[nextI].trim() && old[nextI + 1] !== now[nextJ + 1]) continue;
    yield* replaced(old.slice(i, nextI), now.slice(j, nextJ));
    yield { change: null, text: old[nextI] };
    [i, j] = [nextI + 1, nextJ + 1];
  }
  yield* replaced(old.slice(i), now.slice(j));
}

/** The positions, in both lists, of their longest common subsequence. */
function* inCommon(old, now) {
  const longest = Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--)
    for (let j = now.length - 1; j >= 0; j--)
      longest[i][j] =
        old[i] === now[j]
          ? longest[i + 1][j + 1] + 1
          : Math.max(longest[i + 1][j], longest[i][j + 1]);
  for (let [i, j] = [0, 0]; i < old.length && j < now.length;) {
    if (old[i] === now[j]) yield [i++, j++];
    else if (longest[i + 1][j] >= longest[i][j + 1]) i++;
    else j++;
  }
}
