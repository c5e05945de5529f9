// Render a fact's content. Text only ever reaches the page as text nodes.

const SCHEMAS = ["workshop-brief-v1", "workshop-brief-v2", "resource-v1", "roster-v1", "calendar-v1"];
// Left to the exact record.
const BOOKKEEPING_FIELDS = ["schema", "imported", "read_with"];
const LINK_FIELDS = ["resources", "roster", "calendars"];
const RESOURCE_FIELDS = ["room", "rooms", "led_by", "needs", "staff"];
const ACTIVITY_FIELDS = ["after", "not_with"];
const TIME_FIELDS = ["start", "end", "starts", "skipped", "since", "before", "ends_at"];
const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const KEYED_FIELDS = ["resources", "zones"];
const MAX_ROWS_OPEN = 30;

/** Make an element. `name` may end with classes, as in "p.note". Children may be nested lists, or absent. */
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

/** Make a table from rows of `{field: cell}`. A column with nothing in it is left out. */
function table(rows, maxOpen = MAX_ROWS_OPEN) {
  const filled = rows.flatMap((row) => Object.keys(row).filter((field) => !isEmpty(row[field])));
  const fields = [...new Set([...Object.keys(rows[0] ?? {}), ...filled])].filter((field) => filled.includes(field));
  const head = element("thead", element("tr", fields.map((field) => element("th", label(field)))));
  const body = rows.map((row) => element("tr", fields.map((field) => element("td", own(row, field)))));
  const scrolling = element("div.table", element("table", head, element("tbody", body)));
  scrolling.tabIndex = 0;
  return rows.length > maxOpen ? folded(say("rows", { count: rows.length }), scrolling) : scrolling;
}

/** Parse a text that names one of Mnemo's schemas. Any other text is shown as it is. */
function structured(text) {
  try {
    const content = JSON.parse(text.trimStart());
    return SCHEMAS.includes(content.schema) ? content : undefined;
  } catch {
    return undefined;
  }
}

/** Look up the names behind a brief's keys. `contentOf` follows a link in the basis. */
function namesIn(brief, contentOf) {
  const follow = (part) => (typeof part === "string" ? contentOf(part) : part);
  const index = (list, field) => new Map(Array.isArray(list) ? list.map((each) => [each?.id, each?.[field]]) : []);
  const activities = index(brief?.activities, "title");
  const people = index(follow(brief?.roster)?.people, "name");
  return {
    activity: (id) => plain(activities.get(id) ?? id),
    session: (id) => {
      const [activity, ...which] = String(id).split("/");
      return plain([activities.get(activity) ?? activity, ...which].join(" / "));
    },
    knows: (id) => people.has(id),
    person: (id) => plain(people.get(id) ?? id),
    resource: (key) => plain(follow(own(brief?.resources, key))?.name ?? key),
  };
}

/** Put one part of a calendar's repeat rule in words. One that has no plain wording stays as it is. */
function rulePart(part) {
  const [name, value = ""] = part.split("=");
  const weekday = (code) => valueName("weekdays", WEEKDAYS.find((day) => day.slice(0, 2) === code.toLowerCase()));
  if (name === "BYDAY" && value.split(",").every(weekday)) return value.split(",").map(weekday).join(", ");
  if (!phrase(`rule_${name}`)) return valueName("rule", part) ?? part;
  const dated = value.replace(/^(\d{4})(\d\d)(\d\d)/, "$1-$2-$3").replace(/T(\d\d)(\d\d)\d\d/, " $1:$2");
  return say(`rule_${name}`, { value: name === "UNTIL" ? dated.replace("Z", " UTC") : value });
}

function inWords(text, field) {
  if (TIME_FIELDS.includes(field)) return text.replace(/^([\d-]{10})T/, "$1 ");
  if (field === "rule") return text.split(";").map(rulePart).join(" · ");
  if (field === "length" && /^P(\d+[WD])*(T(\d+[HMS])+)?$/.test(text)) {
    return Array.from(text.matchAll(/(\d+)(\D)/g), ([, value, unit]) => say(`length_${unit}`, { value })).join(" ");
  }
  return valueName(field, text) ?? text;
}

/** Render a JSON value. `nameOf(value, field)` gives what a key or a memory id stands for, if the proof knows. */
function showValue(value, field, nameOf) {
  if (isEmpty(value)) return undefined;
  if (typeof value === "boolean") return say(value ? "yes" : "no");
  if (typeof value !== "object") return nameOf(value, field) ?? plain(inWords(String(value), field));
  const cells = (object) =>
    Object.entries(object)
      .filter(([name]) => !BOOKKEEPING_FIELDS.includes(name))
      .map(([name, inner]) => [name, showValue(inner, name, nameOf)]);
  if (Array.isArray(value)) {
    if (value.every(isObject)) return table(value.map((row) => Object.fromEntries(cells(row))));
    const items = value.map((item) => showValue(item, field, nameOf));
    return joined(items, value.some(Array.isArray) ? " ; " : ", ");
  }
  if (!KEYED_FIELDS.includes(field)) return pairs(cells(value).map(([name, cell]) => [label(name), cell]));
  const row = ([id, inner]) => ({
    id: plain(id),
    ...(isObject(inner) ? Object.fromEntries(cells(inner)) : { name: showValue(inner, field, nameOf) }),
  });
  return Object.keys(value).length ? table(Object.entries(value).map(row)) : undefined;
}

function showContent(text, contentOf, linkTo) {
  const content = structured(text);
  if (!content) return element("p.text", text);
  const names = namesIn(content, contentOf);
  return showValue(content, "", (value, field) => {
    if (LINK_FIELDS.includes(field)) return linkTo(value);
    if (RESOURCE_FIELDS.includes(field)) return names.resource(value);
    if (field === "session") return names.session(value);
    return ACTIVITY_FIELDS.includes(field) ? names.activity(value) : undefined;
  });
}
