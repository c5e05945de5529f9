// A released plan and its options. A release holds keys; their names come from its own basis.

const strategyName = (strategy) =>
  strategy.split("+").map((part) => phrase(`strategy_${part}`) ?? part).join(" + ");
const strategyOf = (release) => release.plan.strategy ?? release.strategy ?? "single";

function longDate(day) {
  const format = new Intl.DateTimeFormat(locale(), { dateStyle: "full", timeZone: "UTC" });
  return format.format(new Date(`${day}T00:00Z`));
}

/** Minutes since 1970 on a zone's clock, or in UTC if this browser does not know the zone. */
function clockIn(timeZone) {
  const style = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  let format;
  try {
    format = new Intl.DateTimeFormat("en-GB", { ...style, timeZone });
  } catch {
    format = new Intl.DateTimeFormat("en-GB", { ...style, timeZone: "UTC", timeZoneName: "short" });
  }
  return (minutes) => format.format(minutes * 60_000);
}

function simplePlan(plan) {
  const row = ({ start, end, group, participants }) => ({ time: `${start}–${end}`, group, participants });
  return [
    element("h4", longDate(plan.date)),
    table(plan.sessions.map(row), Infinity),
    pairs(["scheduled_participants", "waitlisted_participants"].map((field) => [label(field), plan[field]])),
  ];
}

function fullPlan(plan, names) {
  const clock = clockIn(plan.timezone);
  const cancelled = plan.cancelled_sessions ?? [];
  const sessions = [...plan.sessions, ...cancelled].sort((one, other) => one.starts - other.starts);
  const isHeld = (session) => !cancelled.includes(session);
  const hours = (session) => `${clock(session.starts)}–${clock(session.ends)}`;
  const row = (session) => ({
    time: element("span.time", hours(session)),
    activity: isHeld(session)
      ? names.activity(session.activity)
      : [element("s", names.activity(session.activity)), ` (${say("session_cancelled")})`],
    group: session.group && plain(session.group),
    room: session.room && names.resource(session.room),
    staff: joined((session.staff ?? []).map(names.resource)),
    participants: isHeld(session) ? session.people?.length || session.expected : undefined,
  });
  const days = [...new Set(sessions.map(({ day }) => day))].map((day) => [
    element("h4", longDate(day)),
    table(sessions.filter((session) => session.day === day).map(row), Infinity),
  ]);

  // The people of a head count or of a withheld roster are ids, which tell a reader nothing.
  const named = (ids = []) => joined(ids.filter(names.knows).map(names.person));
  const waiting = plan.waiting_list ?? [];
  const lists = [
    ...Object.entries(plan.groups).map(([group, ids]) => [[label("group"), " ", plain(group)], named(ids)]),
    ...sessions
      .filter((session) => session.round && isHeld(session))
      .map((session) => [[names.activity(session.activity), `, ${session.day} ${hours(session)}`], named(session.people)]),
    [label("waitlisted_participants"), named(waiting)],
  ].filter(([, people]) => people.length);
  return [
    days,
    pairs([
      [label("scheduled_participants"), Object.values(plan.groups).flat().length || undefined],
      [label("waitlisted_participants"), waiting.length || undefined],
      [label("dropped"), joined((plan.grants?.dropped ?? []).map(names.activity))],
    ]),
    lists.length > 0 && folded(say("placed"), pairs(lists)),
  ];
}

function showPlan({ plan }, names) {
  if (plan.cancelled) return element("p", say("event_cancelled"));
  return [
    element("h3", say("timetable", { zone: plan.timezone })),
    "groups" in plan ? fullPlan(plan, names) : simplePlan(plan),
  ];
}

function showOptions(release, names) {
  const option = (heading, { strategy, feasible, proven, worked_out = true, dropped, cancelled, moved_pins, ...figures }) =>
    element(
      "div.option",
      element("h3", heading),
      worked_out ? !feasible && element("p", say("impossible")) : element("p", say("not_worked_out")),
      pairs([
        ...Object.entries(figures).map(([field, figure]) => [label(field), inWords(String(figure), field)]),
        ...Object.entries({ dropped, cancelled, moved_pins }).map(([field, ids = []]) => [
          label(field),
          joined(ids.map(names.session)),
        ]),
      ]),
    );
  const chosen = release.options.find(({ strategy }) => strategy === strategyOf(release));
  const others = release.options.filter((each) => each !== chosen);
  return others.length === 0
    ? []
    : [
        ...others.map((each) => option(strategyName(each.strategy), each)),
        chosen && folded(say("chosen_cost"), option(strategyName(chosen.strategy), chosen)),
      ];
}
