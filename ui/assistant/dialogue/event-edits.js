// A change to the event as a whole, for either kind of brief.

import { formatDay, formatList, t } from "../../app/i18n.js";
import { briefOf } from "../../briefs/brief.js";
import { addMinutes, lengthOf } from "../../common/clock.js";
import { moveWindow } from "../../workshop/model/edits.js";
import { offer, offerForm } from "./offering.js";
import { resourceCalled } from "./scene.js";

/** @import { Data, Eventual, Request } from "./types.js" */

/** Each slot's field in a brief. */
const FIELDS = {
  title: "title",
  participants: "participants",
  seats: "capacity",
  date: "event_date",
  start: "start",
  end: "end",
  session_minutes: "session_minutes",
  break_minutes: "transition_minutes",
};

/** @param {Request} request @returns {Eventual} */
export function changeEvent(request) {
  const { meaning, context, workshop } = request;
  const [scene, brief] = /** @type {Data[]} */ ([context.workshop, briefOf(workshop)]);
  const [day] = scene.days;
  const room = resourceCalled(meaning.room, "room", workshop);
  /** @type {Data} */
  const before = { ...scene, ...day, ...(room && { seats: room.capacity }) };
  /** @type {Data} */
  const wanted = {
    ...meaning,
    end: meaning.end ?? (meaning.start && addMinutes(meaning.start, lengthOf(day))),
  };
  const changed = Object.entries(FIELDS).filter(
    ([slot]) => wanted[slot] !== undefined && wanted[slot] !== before[slot],
  );
  if (!changed.length) return { text: t.assistant.alreadySo(scene.title) };
  // A full brief would take this for a day that runs past midnight.
  if (day.start < day.end && wanted.end <= (wanted.start ?? day.start))
    return { text: t.assistant.outsideTheDay };

  const inWords = changed.map(([slot, field]) => {
    const label =
      slot === "seats" && room ? t.assistant.seatsOf(room.name) : t.fields[field].toLowerCase();
    return t.assistant.fromTo(label, shown(slot, before[slot]), shown(slot, wanted[slot]));
  });
  const words = t.assistant.to.change(
    formatList(inWords),
    scene.days.length > 1 && Boolean(meaning.date ?? wanted.end),
  );
  const {
    event_date: date,
    start,
    end,
    capacity,
    ...fields
  } = Object.fromEntries(changed.map(([slot, field]) => [field, wanted[slot]]));
  const edit = { memory: workshop.memory, words };
  const window = (date || start || end) && moveWindow(brief, { date, start, end: meaning.end });
  if (!brief.days) return offer(request, { ...edit, patch: { ...fields, ...window, capacity } });

  if (brief.roster && "participants" in fields)
    return offerForm(request, t.assistant.hasRoster(scene.title));
  const isOneEdit = capacity === undefined || (room && (!room.linked || changed.length === 1));
  if (!isOneEdit) return offerForm(request, t.assistant.needsTheForm(scene.title));
  if (capacity !== undefined && room?.linked)
    return offer(request, { words, memory: room.linked, patch: { capacity } });
  const resources = room && capacity !== undefined ? { [room.key]: { capacity } } : undefined;
  return offer(request, { ...edit, patch: { ...fields, ...window, resources } });
}

/** @param {string} slot @param {any} value */
function shown(slot, value) {
  if (value === undefined) return t.assistant.notSet;
  if (slot === "title") return t.trust.quoted(value);
  if (slot === "date") return formatDay(value);
  return slot.endsWith("minutes") ? t.count.minutes(value) : String(value);
}
