// English words for questions, and for requests that change no workshop.

const PLAN = "(plan|schedule|timetable|release|decision)";
const NOTES = "(notes?|memory|memories|facts)";
const CHANGE =
  "(changes?|edits?|moves?|amendments?|modifications?|updates?|alterations?|revisions?|tweaks?)";
const GROUPS =
  "(2|3|4|several|multiple|smaller|separate) (groups|sessions|rounds|sittings|batches)";

export const requests = {
  "wh when":
    "when, [at] (what|which) (times?|days?|dates?), how long, how (late|early|soon), (what|which) are the (times|hours|dates)",
  "wh where": "where, whereabouts, (what|which) (rooms?|classroom|venue)",
  "wh who relative": "who, whom, whose",
  "wh who":
    "(what|which) (trainers?|teachers?|leaders?|speakers?|facilitators?|groups?|people|pupils|students)",
  "wh how_many": "how (many|big|full|large), what is the (head count|capacity|number of)",
  "wh what relative": "what, which",
  "wh what on_now":
    "what is (on|happening|going on|planned|scheduled|coming up), anything (on|happening|planned|scheduled), what (have we|do we have|have i|do i have) [got] [on]",
  "wh how": "how, why, how (much|come), whether",
  free: `free, availab*, vacant, empty, unoccupied, spare, open, (a|any) (gap|window|opening|time) (for|when|in)
    find [me|us] (a|an|some) [free|common] (time|slot|window|gap|moment), have (any )?time, get together
    (have|has|got) a (gap|break|window|moment), (all|both|everyone) meet, (can|could) (we|they) meet, meet (up|for), fit in a
    can (he|she|they) do $, can (i|we) (see|catch|grab|meet|get hold of|talk to|sit down with), clear $, nothing on, not teaching
    downtime, idle, a (minute|moment|sec) to`,
  "free busy": `busy, booked, taken, occupied, in use, reserved
    (anyone|anybody|someone) (using|in), being used`,
  find: "find*, look* for",
  show: "show*, display, view, see, open, (pull|bring) up, give me, list, read [me|out], get me, look at",
  plan: `plan, schedule, timetable, timeline, agenda, programme, program, running order, run sheet, overview
    how the day (looks|goes), what the day looks like, line ?up`,
  prepare: `prepar*, plan, replan, redo, rebuild, recalculate, generate, work out, draw up, put together, refresh
    organi(s|z)e, set up, build, ready, compute, planning`,
  undo: `undo*, revert*, roll* [it|that] back, rollback, (take|put|change|move|switch|set) (it|that|them|things|everything) back $
    go back $, go back to (how|what|where|before), go back (a|1) (step|version), go back 1 $, restore, (previous|earlier|old|last) version, ctrl z, unwind, reverse (that|it) $
    (cancel|scrap|reverse|take back|remove|delete|discard|scratch|drop|withdraw|rescind|disregard) [the|my|that|your] (last|latest|previous|most recent) (${CHANGE}|thing|action|ones|$)
    (cancel|scrap|reverse|take back|discard) (the|my|that) ${CHANGE}, (that|it) was a mistake, take that back
    [back] (how|the way|as|where|like|what) (it|they|things) (was|were) [before], i did not mean (to|that)`,
  "no undo": "(cancel|scratch|scrap) that $",
  no_if_asked: "^ cancel [it] $",
  history: `what [has|is|was|have (we|you|i)|did (we|you|i)] [been|just|last] (changed?|different|new|modified|updated)
    history, (has|did|is) anything [been] (changed?|different|new), (any|recent|latest|the|what|which) (changes|updates|edits|amendments|modifications|revisions|alterations)
    [what (was|is)] the (last|latest|most recent) ${CHANGE}, audit (log|trail), catch me up, change ?log, change log, versions, who changed`,
  list: `(my|our|all [the|my|our]|list [of] [the|my|our|all]|which|what|stored|saved|other) (workshops|events|courses)
    ^ list $, how many (workshops|events)
    what else (have (i|we) got|do (i|we) have|is) [planned|stored|scheduled|coming up] $
    what else is on my (plate|list)`,
  help: `help [me] $, i need [some] help, ^ (hello|hi|hey|good (morning|afternoon|evening)) $, who are you, i am (lost|stuck)
    what [else|things|kinds? of things?|sorts? of things?] (can|do) (you (do|help)|i (say|ask)), commands, instructions
    how (does (it|this) [thing] work|do i use (this|you|it)|can you help|do you work), what are you (for|able to do|capable of)
    what you can do, what i can (say|ask)
    do not know what to (say|ask)`,
  options: `options, choices, alternatives, possibilities, solutions, what (can|should|do|could) (we|i) do
    what do you (suggest|recommend|propose), any (ideas|suggestions), how (can|do) (we|i) (fix|solve|make it (fit|work))
    ways? (to fix|round|out), what now
    how (do|can) (i|we) (get out of|sort|resolve|deal with|handle|adapt)`,
  "choose split": `split*, divid*, ${GROUPS}, [run|do] (it|the workshop) twice, take turns, (in|into) groups, break (them|it) up`,
  "choose limit":
    "wait* list*, waitlist*, (1|a single) group, limit [the] numbers, ^ limit, turn (people|the rest) away",
  "choose repair": `repair*, fix (it|that|the ${PLAN}) $, as (little|few) [changes|things] as [possible], (fewest|least|minimal|minimum|smallest) [number of] (changes?|disruption)
    least disruptive
    (changes|moves|disrupts) [the] least, keep (most|as much)`,
  "choose replan": `from (scratch|the start|the beginning|zero), start (afresh|over|again|fresh), replan (everything|it all|the whole)
    redo (everything|the whole), (clean|blank) slate`,
  "choose shift": `(shift|move|push) [back] (what follows|the rest|everything (after|else|that follows)|the (following|later|remaining) _)
    ^ shift $, the shift`,
  "choose extend":
    "(extend|lengthen|stretch) the day, [a] longer day, make the day longer, ^ extend $, the extension",
  "choose shorten":
    "(shorten|trim|cut) [the|some|all the] (activities|sessions) !(by|to|down), ^ shorten $, shorter activities",
  "choose drop": "optional [activit*|ones|sessions?|stuff|bits]",
  wish: "wishes, preferences, (1th|2th|3th|top) (choices?|wish|picks?)",
  choosing:
    "choose, pick, take, go (with|for), opt for, option, choice, number, prefer, select, try",
  download: `download*, export*, release, publish, save (the|this) ${PLAN}, (as|to) a file, (the|a) file, a copy
    (send|email) (me|us) [the], to my (computer|phone|laptop)`,
  "download pdf":
    "pdf, print*, door signs, sign in sheets?, (paper|hard) cop*, on paper, handouts?",
  "download xlsx": `xlsx?, (to|as|in|into|an|a|the) [an|a] (excel|spreadsheet) [file|sheet|version|format|spreadsheet] >($|for|to|please|so|of), excel (file|export|version|sheet|format|spreadsheet)
    (as|in) a spreadsheet, spreadsheet $`,
  "download csv": "csv",
  "download ics":
    "ics, ical*, calendar (file|invite|export|format|version), (to|in|into|for|as) [my|a|the|our] (calendar|outlook|google calendar|diary)",
  personal: `s (calendar|pdf), (personal|individual) (calendars?|schedules?|timetables?)
    (schedule|timetable|calendar|pdf|sheet) (for each|per|for every) (person|participant|group|room|trainer)`,
  import: `import*, upload*, attach, paste, roster, (a|the) list of (participants|attendees|names)
    (participant|attendee|registration) list
    load, (i|we) have [got] an? (csv|spreadsheet|excel file|file|list) (of|with), read in`,
  why: `(why|explain|justify) (this|the|that) ${PLAN}, ${PLAN} based on, proof, who (decided|released|approved)
    why did (we|you) choose`,
  verify: `${PLAN} [still] (current|valid|up to date|good), (check|verify) (a|the|this|my) [printed] ${PLAN}`,
  distrust:
    "(revoke|trace|withdraw) [the|a|this] [bad|wrong] source, source (is|was) (wrong|false|bad|unreliable), on (the|a|this) source",
  review: `(review|check|tidy [up]|clean up|go through) [all] (my|the|our|your) ${NOTES} !(for|about|on), contradict*, duplicates?
    (needs?|due a) (checking|reviewing|check), out of date, the review, ^ review $, check my ${NOTES} for duplicates`,
  remember: `remember, memori(s|z)e, (keep|bear) in mind, do not (let me )?forget, do not let me forget, note [this|that|it] down, note, (write|jot) [this|that|it] down
    (make|take|add|save|keep|leave|create) (a|this) [quick] (note|memo|reminder) [of|saying], for the record, note to self
    (save|record|store|log) (that|this) !($), for (future reference|later), remind me (to|that), reminder, memo, nb`,
  forget: "forget [about]",
  "forget forget_note": `(forget|delete|remove|erase|drop|scrap|bin|clear|discard|get rid of|wipe) (the|that|my|your|this) (note|memory|reminder|memo) [about|on|that|regarding|saying]
    (forget|delete|remove|erase) [about] (the|that) (thing|bit|stuff|info|fact|ones) (about|on|that)
    (forget|delete|erase|remove) what (i (said|told you)|you know) about, (no need to|do not need to|stop) remember*`,
  note_noun: `${NOTES}, reminder`,
  recall: `(what do (you|we)|do you) (know|remember|have) [anything|any notes|something] (about|on|of|regarding), do you (remember|recall), recall
    (can|could) you (remember|recall) !(that|to|this), what (did i (say|tell you|note [down]|save|write [down])|have (i|you) (got|noted|saved)) (about|on)
    (is there anything|any (notes|info|information)) (about|on), tell me [what you know] about, remind me (about|of)
    search [[my|the] ${NOTES}] [for], look up, check (my|the) ${NOTES} (for|about|on)`,
  redo: `redo [it|that] $, redo (the|my|that) [last] ${CHANGE}, undo the undo`,
  matter: `(thing|bit|stuff) about`,
  "forget no": `forget [about] (it|that) $`,
};
