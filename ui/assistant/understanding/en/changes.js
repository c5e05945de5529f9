// English words for the parts of a workshop, and for what can happen to them.

const COME =
  "(com*|make it|attend*|be (here|there|in|around|coming|joining|attending|with us)|do|teach|join*|work|get (here|in)|take part)";
const ILL = "(sick|ill|unwell|poorly)";

export const changes = {
  event: `workshops?, events?, courses?, trainings?, conference, seminar, (training|project|open|away) day
    day, meeting, webinar, masterclass, bootcamp, class, programme, program
    proceedings`,
  session_noun: `sessions?, slots?, rounds?, talks?, class(es)?, lessons?, activit(y|ies), presentations?
    blocks?, modules?, lectures?, runs, each group, per group, rotations?, workshops?`,
  room_noun: `rooms?, venues?, hall, classrooms?, space, location, somewhere else, elsewhere
    building, studio, place, premises`,
  leader_noun: `trainers?, teachers?, leaders?, speakers?, facilitators?, instructors?, tutors?, presenters?
    staff, someone else to
    (someone|somebody|anyone) else !(is|has), another person, cover, a (replacement|substitute|sub|stand in)`,
  group_noun: "group, team, class",
  heads: `people, persons?, participants?, attendees?, guests?, students?, kids?, children, adults, of (us|them)
    sign ups?, signups?, registrations?, bookings?, learners?, pupils?, folks, volunteers?, trainees?
    delegates?, colleagues?, heads, head count, count, attendance, group size, numbers, pax, employees?
    lad(y|ies), gentlem(a|e)n, members?, parents?, visitors?, newcomers?, bodies, teens, teenagers?, apprentices?
    enroll?ments?, turnout, enrollees, registrants, peeps, guys, team members, staff members, members of staff`,
  someone: "someone, somebody",
  seats:
    "seats?, chairs?, places?, spots?, spaces, capacity, seating [capacity], seater, maximum, desks?",
  holds: `holds?, fits?, seats, seat, sits?, accommodates?, (room|space|seating) for !(the|group|a|lunch), limited to, capped
    (can|will) [only] take, room takes, a capacity of, cap`,
  gap: `breaks?, pauses?, gaps?, transitions?, change ?overs?, change overs?, buffers?, turnarounds?, breather
    [in] between [the|each|every] (groups?|sessions?|rounds?|slots?|them|talks?|activit*|classes|rotations?)`,
  "gap no_gap": `(no|without|remove|skip|drop|cancel|scrap|get rid of|take out) [the|a|any] (breaks?|gaps?|pauses?|changeovers?) [between _]
    (do not (need|want)|no need for) [a|any|the] (breaks?|gaps?|pauses?), back to back`,
  date_noun: "dates?, (another|a different|some other|a later) (day|date)",
  time_noun: "times?, hours, timings?",
  number_noun: "number [of]",
  set: `set, chang(e|es|ed|ing), mak(e|es|ing), updat*, put*, adjust*, correct, modify, edit, alter, fix, keep
    give, allow, leave, use, using, go with, bump*, lets (do|have), assign*, schedule, book, stick, slot
    revis*, amend*, tweak*, fix*, allot*, allocat*`,
  move: `mov*, shift*, reschedul*, relocat*, transfer*, push*, slid(e|ing), bring*, brought, bump*, pull*, send
    shove, nudge, rearrang*, rebook*, switch* [over], shunt*`,
  held: "takes? place, taking place, happen*, held, is on, runs?, running, goes, scheduled, planned, meets?, meeting",
  later: "later [on], <push back, <pushed back, <move back, <put back",
  back: "back, backwards?",
  "move later": "delay, delaying, (push*|put|mov*|set|shift*|knock*) back",
  "move later postpone": "postpon*, put off, defer*, adjourn*",
  earlier: "earlier [on], early, sooner",
  forward: "forwards?, ahead",
  "move earlier": "(bring*|brought|pull*) forward, advance, mov* up",
  bring: "bring*, brought, pull*",
  swap: `swap*, swop*, exchang*, interchang*, trad(e|es|ing) [places|slots], flip*, invert, reverse
    the other way (round|around), (switch*|chang*) (places|slots|a?round)`,
  switch: "switch*",
  start: `start*, begin*, began, kick* [things|it] off, kickoff, get (going|started), commenc*, opens, doors open
    open (at|from), can not (start|begin) (until|before), will not (start|begin) (until|before)
    kick, get (it|things) (going|started), launch
    opening time, (start|starting) time, commencement`,
  end: `[hard] (stop|deadline), finish*, end, ends, ending, ended, stops?, wrap* [it|things] up, done, be over, closes, close at, conclude*
    be out [of the (room|building)], (leave|vacate) the room, (stay|go on|run|runs|goes) (until|to)
    be (finished|ended), have the room until, have [got] the _ until
    closing time, close of (the day|play|business), (end|finish|finishing) time, clos(e|ing) (the day|early|earlier|later)`,
  lasts: `lasts?, lasting, lasted, long, length, duration, takes?, (runs?|go on|goes on) for, is enough
    is plenty, will do, each`,
  longer: `longer, lengthen*, extend*, stretch*, prolong*, increas*, rais(e|ing), more time
    double`,
  shorter: `shorter, shorten*, trim*, cut*, reduc*, shave*, lower, decreas*, shrink*, condense, knock, less time
    take (off|away|out)`,
  add: "add*, bring in, sign up, found, gained, tack on, squeeze in",
  remove:
    "remov*, drop*, subtract, take (off|away|out), lost, los(e|ing), delete, broken, missing, down !(for|to)",
  join: `join*, want* to (come|join|attend), turned up, added, put (their|his|her) names? down
    (walk*|roll*|wander*|came|come) in >($|lol|so|and), walk ins?, tagg* along, just (arrived|signed up|registered|booked|confirmed)`,
  come: `com(e|es|ing), attend*, expect*, registered, signed up, booked, enrolled, count* on, planning for, rsvp*
    (show|shows|showed|turn|turns|turning) up, came, (are|is) (up|down) to`,
  late: `late, behind [schedule|time], delayed, overrun*, overran, (run*|ran|going|gone|goes|went|go) (over|long)
    a delay [of], delay of, <minutes? delay, <mins? delay, <hour delay, held up, slipp*, lagging, over time
    overtime, dragg*, <minutes over, <mins? over, stuck in traffic, not (finished|done) yet, still going
    (run*|ran|going|gone|went|is|are|s) >(# over)`,
  absent: `[off|out|home] ${ILL}, (call*|phon*|rang|rung) in ${ILL}, away, absen*, unavailable, on [sick|annual] leave
    on (holiday|vacation|strike|jury duty|a course), (is|s|be|are) [now|also] (off|out) !(at|by|of)
    not (available|coming|here|there|in|around|well|attending|joining|working|usable|free|feeling well|going to ${COME})
    not going to be able to ${COME},
     (can|will) (not|no longer) [be able to] ${COME}, unable to ${COME}, can not stay !(until|after|past|beyond|longer|later), no longer (available|coming|attending)
    (dropp*|drops?|pull*|back*) out, withdr*, no shows?, ha(s|ve) not (turned|shown|showed) up, did not (turn|show) up
    (has|s|have|got|caught|down with) [got] [the|a] (flu|covid|cold|fever|migraine|bug|stomach bug|food poisoning)
    under the weather, in hospital, (dentist|doctor s|doctors|medical) [appointment], an appointment, day off
    closed, flooded, out of (order|action|use|service|office), unusable, locked, (can|will) not (use|be used|have)
    being (painted|repaired|cleaned|used|refurbished|renovated), double booked, off limits, tied up, bail*
    stuck (at|in), (broke|broken) (his|her|a|an) _, quit, has left, is off, lose, lost, losing
    broken [down], (not|stopped) working, died, kaput
    dead, (manage|cope|do) without, (can|could) we (manage|cope|do) without, not (showing|turning) up
    (can|will) not (get|be) (in|there|here), (has|got) an emergency, in a meeting, snowed in, missing, no longer (have|has|got), gone home, went home
    indisposed, excused, sen(t|ds) (his|her|their) apologies, otherwise engaged, signed off, sick note, wfh, ooo, pto, mia, flaked, ghosted, called out, bust*, down $
    packed (up|in), gave up, conked out, on the (blink|fritz), (has|got|sprung) a leak, leaking, no (power|heating)
    inaccessible, off the cards, can not (get (in|into)|access|open), (is|s|are) needed (for|by|elsewhere), commandeered, out of bounds`,
  "absent cancel": "cancell?ed, cancels, cancell?ations?, (is|s|are) off",
  arrives: `arriv*, (gets?|getting) (here|in), (comes?|coming) in, [be|is] back (at|on|by), be (here|in|there|with us) >(at|by|around), [will|can] not (be|get|make it) (here|in|there) (until|before), returns?
    only (come|be here|make it|available|here|free|join*) [from|after], not [be] (here|in|arrive) (until|before)`,
  leaves: `leav(e|es|ing), left (at|early|before|after), (has|needs) to go, head* (off|home|out), (take|takes|taking|shoot*|dash*|run) off >(at|by|around|after|before|early), (step*|duck*|pop*|nip*) out, go* home, only (stay|here|available) until
    (dip*|bounc*|split|jet|scoot|depart*|go|run|dash|be (off|gone)) >((at|by|around) #), off >((at|by) #)
    (pick* up|collect*|fetch*|catch*) (his|her|their|a) _`,
  cancel: `cancel*, call* off, scrap*, axe, ditch*, skip*, kill, bin, get rid of, abandon*
    (is|are|will) (not|no longer) [be] (happen*|running|going ahead|go ahead|tak* place|on), scratch, strike, (take|leave|cut) out !(#|a|an), do away with, forgo
    not (doing|running|having|holding), pull the plug [on], nix
    withdrawn from the (programme|schedule), (struck|removed|dropped|omitted) from, omit*, can >(the), chop >(the), yeet, nuke, lose >(the), dispense with`,
  call: "call*",
  take: `tak(e|es|ing), knock, shave, cut
    taken, took`,
  off: "off, out >($|of)",
  lead: `lead*, led, teach*, taught, run, runs, running, facilitat(e|es|ing), present(s|ing)?, host*, in charge [of]
    tak(e|es|ing), giv(e|es|ing), do, does, doing, handl*, deliver(s|ing)?, speak(s|ing)?, supervis*, responsible
    look* after, assign*, hand*, works?, working, chair*
    offered to, volunteered to, agreed to, stepping up, <to do, manag(e|es|ing), [be] responsible for`,
  "lead replace": `replac*, cover*, tak* over [from|for], (stand*|fill*|step*|sub|subs|subbing) in [for], substitut*`,
  create: `creat*, set up, setting up, organis*, organiz*, arrang*, put (on|together), new, add, book, schedule
    plan, prepare, make, start, build, run, running, hold, holding, host*, (i|we) (would like|want|need), pencil in
    planning, draft, get !(the|it|to|rid)`,
  organise: `creat*, set* up, organi(s|z)*, arrang*, plan, planning, schedule, put on, (put|pencil|book|add|stick) >(an? _ [_] [_] [_] (in|into|to) the (diary|calendar))
    set (me|us) up`,
  new: "[brand] new, another, fresh, a (2th|3th|separate|different), 1 more !(person|participant|attendee|guest|student|kid|child|seat|chair|place|is|has|signed|coming), creat*",
  called: "called, named, titled, entitled, call it, name it, with the (title|name)",
  rename: `renam*, retitl*, re name, (call|name|title) (it|this|the (workshop|event|course|day|conference|training))
    [be|is|now] (called|named|titled|known as|entitled), title, name`,
  title_noun: "title, name",
  absence_noun: "absences?",
  plural: "sessions, slots, rounds, talks, classes, lessons, activities, workshops, rotations",
  each: "each, every, each group, per group, per session",
  vaguely: `(more|less|fewer) than !(planned|expected|before|we|i|that), people left, (has|is|are) minus`,
  "past long_ago": `yesterday, last (time|week|year|month|night|term), used to, ago`,
  lacking: `bother [with], need, needs`,
  detail: `(phone|mobile|contact) number, s number`,
  mutual: `vice versa, the other way (round|around)`,
  next_one: `following, after $`,
  "something_new new event": `something new, a new (ones|1), set 1 up
    ^ new (1|ones)`,
  put: `put*, stick, slot`,
  "set it": `[lets] do (it|that) !($), make (it|that), have it, hold it`,
  "remove it": `(drop|skip) (it|that) $`,
  too: `too (long|short|early|late|small|big|tight|much|many|soon), not (long|big) enough, no good`,
  erased: `deleted, erased, discarded, binned, can go`,
  several: `groups, teams`,
  "cancel it": `call* (it|that|everything) off`,
};
