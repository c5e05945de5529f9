// A fact's content, for a reader. Text only ever reaches the page as text nodes.

const SCHEMAS = ["workshop-brief-v1", "workshop-brief-v2", "resource-v1", "roster-v1", "calendar-v1"];
const LINK_FIELDS = ["resources", "roster", "calendars"];
const KEYED_FIELDS = ["resources", "zones"];
const MOST_ROWS_OPEN = 30;

/** `name` may end with classes, as in "p.note". Children may be nested lists, or absent. */
function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  for (const child of children.flat(Infinity)) {
    if (child !== undefined && child !== null && child !== false) made.append(child);
  }
  return made;
}

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isEmpty = (value) => value === undefined || value === null || value.length === 0;
// An isolate, so that a right-to-left mark in one value cannot reorder its neighbours.
const plain = (value) => element("bdi", String(value));
const joined = (items, gap = ", ") => items.map((item, index) => [index ? gap : null, item]);
const folded = (summary, ...content) => element("details", element("summary", summary), content);

function pairs(rows) {
  const shown = rows.filter(([, value]) => !isEmpty(value));
  return element("dl", shown.map(([name, value]) => element("div", element("dt", name), element("dd", value))));
}

/** Rows of `{field: cell}`. A column with nothing in it is left out. */
function table(rows) {
  const filled = rows.flatMap((row) => Object.keys(row).filter((field) => !isEmpty(row[field])));
  const fields = [...new Set([...Object.keys(rows[0] ?? {}), ...filled])].filter((field) => filled.includes(field));
  const head = element("thead", element("tr", fields.map((field) => element("th", label(field)))));
  const body = rows.map((row) => element("tr", fields.map((field) => element("td", own(row, field)))));
  const scrolling = element("div.table", element("table", head, element("tbody", body)));
  scrolling.tabIndex = 0;
  return rows.length > MOST_ROWS_OPEN ? folded(say("rows", { count: rows.length }), scrolling) : scrolling;
}

/** The object in a text that names one of Mnemo's schemas. Any other text is shown as it is. */
function structured(text) {
  try {
    const content = JSON.parse(text.trimStart());
    return SCHEMAS.includes(content.schema) ? content : undefined;
  } catch {
    return undefined;
  }
}

/** `linkTo` gives a link to the fact that has a memory id, if the proof holds it. */
function showValue(value, field, linkTo) {
  if (isEmpty(value)) return undefined;
  if (typeof value === "boolean") return say(value ? "yes" : "no");
  if (typeof value !== "object") {
    const link = LINK_FIELDS.includes(field) ? linkTo(value) : undefined;
    return link ?? plain(word(VALUES, `${field} ${value}`) ?? value);
  }
  const cells = (object) =>
    Object.entries(object)
      .filter(([name]) => name !== "schema")
      .map(([name, inner]) => [name, showValue(inner, name, linkTo)]);
  if (Array.isArray(value)) {
    if (value.every(isObject)) return table(value.map((row) => Object.fromEntries(cells(row))));
    const items = value.map((item) => showValue(item, field, linkTo));
    return joined(items, value.some(Array.isArray) ? " ; " : ", ");
  }
  if (!KEYED_FIELDS.includes(field)) return pairs(cells(value).map(([name, cell]) => [label(name), cell]));
  const row = ([id, inner]) => ({
    id: plain(id),
    ...(isObject(inner) ? Object.fromEntries(cells(inner)) : { name: showValue(inner, field, linkTo) }),
  });
  return Object.keys(value).length ? table(Object.entries(value).map(row)) : undefined;
}

function showContent(text, linkTo) {
  const content = structured(text);
  return content ? showValue(content, "", linkTo) : element("p.text", text);
}
