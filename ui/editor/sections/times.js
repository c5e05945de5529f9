// A brief's days, rounds, pins and delays.

import { formatDay, t } from "../../app/i18n.js";
import { showHours, showRepeat, showSkipped } from "../../briefs/hours.js";
import { clockOf, DAY_MINUTES, minutesOf } from "../../common/clock.js";
import { forgetDay, redate } from "../model/brief-edits.js";
import { peopleOptions } from "../model/names.js";
import { fieldsOf, hinted, inMinutes, said, when, worded } from "./specs.js";

/** @import { Names } from "../model/names.js" */
/** @import { Fields, Option, Specs } from "../types.js" */

/** @param {string} text @param {Option[]} options @returns {{ options: Option[] }} */
export const orElse = (text, options) => ({ options: [["", text], ...options] });

/** @param {Fields} brief @param {boolean} isStored */
export function dayList(brief, isStored) {
  return fieldsOf(brief).list("days", {
    blank: () => ({ start: brief.days.at(-1)?.start, end: brief.days.at(-1)?.end }),
    removed: (day) => forgetDay(brief, day),
    row: (day, path) => ({
      name: day.date && formatDay(day.date),
      about: said(showHours(day), day.repeat && showRepeat(day.repeat)),
      fields() {
        const { needed } = fieldsOf(day, path);
        const following = isStored
          ? {
              hint:
                Boolean(brief.rounds?.length || brief.pins?.length) && t.form.hints.followsOnSave,
            }
          : { set: (/** @type {string} */ date) => redate(brief, day, date) };
        return [
          needed("date", "date", { wide: true, ...following }),
          needed("start", "time"),
          needed("end", "closing"),
          needed("repeat", "checkbox", {
            ...worded("repeats"),
            hint: day.repeat ? t.form.hints.repeats : false,
            set: (ticked) => (ticked ? Object.assign(day, { repeat: {} }) : delete day.repeat),
          }),
          ...(day.repeat ? repeatFields(day.repeat, `${path}.repeat`) : []),
        ];
      },
    }),
  });
}

/** @param {Fields} repeat @param {string} at @returns {Specs} */
function repeatFields(repeat, at) {
  const { needed, extra, list } = fieldsOf(repeat, at);
  return [
    needed("count", "number", worded("count")),
    extra("until", "date", worded("orUntil")),
    extra("weeks", "number", { ...worded("weeks"), placeholder: "1" }),
    list("skip", {
      hint: Boolean(repeat.count) && t.form.hints.skip,
      blank: () => "",
      row(skipped, path, index) {
        const range = typeof skipped === "string" ? { from: skipped } : { ...skipped };
        const { needed, extra } = fieldsOf(range, path, () => {
          repeat.skip[index] = range.to ? range : (range.from ?? "");
        });
        return {
          name: showSkipped(skipped),
          fields: () => [
            needed("from", "date", worded("firstDay")),
            extra("to", "date", worded("lastDay")),
          ],
        };
      },
    }),
  ];
}

/**
 * It follows the last round at the same pace, or else as soon as that one is over.
 * @param {Fields} brief @param {Names} names
 */
function nextRound({ rounds = [], activities = [], transition_minutes: gap }, names) {
  const [last, earlier] = rounds.toReversed();
  const date = last?.date ?? names.dates[0];
  const lengths = /** @type {Fields[]} */ (activities)
    .filter(({ audience }) => audience === "choice")
    .map(({ minutes }) => Number(minutes) || 0);
  const length = Math.max(0, ...lengths);
  if (!last?.start || !length) return { date };
  const start = minutesOf(last.start);
  const pace = earlier?.start && earlier.date === date ? start - minutesOf(earlier.start) : 0;
  const next = start + Math.max(pace, length + (Number(gap) || 0));
  return next < DAY_MINUTES ? { date, start: clockOf(next) } : { date };
}

/** @param {Fields} brief @param {Names} names */
export function roundList(brief, names) {
  return fieldsOf(brief).list("rounds", {
    ...hinted("rounds"),
    ordered: true,
    blank: () => nextRound(brief, names),
    row: (round, path, index) => ({
      name: t.values.round(index + 1),
      about: said(round.date && formatDay(round.date), round.start),
      fields() {
        const { needed } = fieldsOf(round, path);
        return [
          needed("date", "select", orElse("", names.days(round.date))),
          needed("start", "time"),
        ];
      },
    }),
  });
}

/** @param {Fields} item A pin or a delay. @param {string} at @param {Names} names */
function sessionField(item, at, names) {
  const options = orElse("", names.sessions(item.session));
  return fieldsOf(item, at).needed("session", "select", { wide: true, ...options });
}

/** @param {Fields} brief @param {Names} names */
export function pinList(brief, names) {
  const { anyDay, anyRoom } = t.structure;
  const nameOf = (/** @type {string} */ key) =>
    names.resources.find((each) => each.key === key)?.name;
  return fieldsOf(brief).list("pins", {
    ...hinted("pins"),
    blank: () => ({}),
    row: (pin, path) => ({
      name: pin.session && names.session(pin.session),
      about: said(
        pin.date && names.dates.length > 1 && formatDay(pin.date),
        pin.cancelled && t.fields.cancelled,
        pin.start,
        ...[pin.room ?? [], pin.staff ?? []].flat().map(nameOf),
        pin.people?.length && t.count.people(pin.people.length),
      ),
      fields() {
        const { extra } = fieldsOf(pin, path);
        return [
          sessionField(pin, path, names),
          extra("date", "select", orElse(anyDay, names.days(pin.date))),
          extra("start", "time"),
          extra("room", "select", orElse(anyRoom, names.ofKind("room"))),
          extra("cancelled", "checkbox", worded("cancelledSession")),
          extra("staff", "picks", { label: t.fields.led_by, options: names.ofKind("person") }),
          when(
            names.people.length,
            extra("people", "picks", {
              ...worded("pinnedPeople"),
              options: peopleOptions(names.people),
            }),
          ),
        ];
      },
    }),
  });
}

/** @param {Fields} brief @param {Names} names */
export function delayList(brief, names) {
  return fieldsOf(brief).list("delays", {
    rare: true,
    blank: () => ({}),
    row: (delay, path) => ({
      name: delay.session && names.session(delay.session),
      about: said(delay.minutes && t.count.minutes(delay.minutes)),
      fields: () => [
        sessionField(delay, path, names),
        fieldsOf(delay, path).needed("minutes", "number", { ...worded("lateBy"), ...inMinutes }),
      ],
    }),
  });
}
