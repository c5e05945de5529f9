// @ts-nocheck
// Two people's edits of one structured memory, put together.

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const isObject = (value) =>
  Boolean(value) && typeof value === "object" && !Array.isArray(value);
export const hasIds = (items) => Array.isArray(items) && items.every((item) => item?.id);

/** Merges two edits of `original`. Where both changed one field, `mine` is used. */
export function merge(original, mine, theirs, field) {
  if (same(mine, original)) return theirs;
  // What they removed and I edited comes back whole.
  if (same(theirs, original) || theirs === undefined) return mine;
  if (isObject(mine) && isObject(theirs)) return mergeFields(original, mine, theirs);
  const lists = [original ?? [], mine, theirs];
  if (!lists.every((list) => Array.isArray(list) && list.every(isObject))) return mine;
  const keyOf = keyFor(field, lists);
  // The prefix keeps an id such as "2" from being sorted as a number.
  const byKey = (list) => Object.fromEntries(list.map((item, at) => [`#${keyOf(item, at)}`, item]));
  const merged = mergeFields(...lists.map(byKey));
  // The order of activities is the agenda.
  const inMyOrder = hasIds(mine) && isReordered(lists[0], mine) ? Object.keys(byKey(mine)) : [];
  return [...new Set([...inMyOrder, ...Object.keys(merged)])].flatMap((key) => merged[key] ?? []);
}

/** Whether a list differs from another by more than items that were removed, or added at its end. */
export function isReordered(before, after) {
  const [old, now] = [before, after].map((items) => new Set(items.map(({ id }) => id)));
  const appended = new Set([...[...old].filter((id) => now.has(id)), ...now]);
  return !same([...appended], [...now]);
}

/** What makes two items the same one. A day or a pin is still itself when its date has changed. */
function keyFor(field, lists) {
  if (field === "pins") return ({ session }) => session;
  if (field !== "days") return (item) => item.id ?? JSON.stringify(item);
  const haveSameRows = lists.every(({ length }) => length === lists[0].length);
  return ({ date }, row) => (haveSameRows ? row : date);
}

function mergeFields(original, mine, theirs) {
  const merged = Object.keys({ ...theirs, ...mine }).map((name) => [
    name,
    merge(original?.[name], mine[name], theirs[name], name),
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}
