// English requests. matcher.js explains the notation, and sentence.js the slots.

import { contractions, wordList } from "./normalise.js";
import { englishNumbers } from "./numbers.js";
import { englishTimes } from "./times.js";

const vocabulary = {
  opening: `
    alexa|mnemo|hey|hi|hello|ok|okay|alright|right|so|well|oh|sorry|wait|and|but|then|thanks
    in fact | in the end | after all | [it] turns out [that] | (good|bad) news | change of plans?
    let (s|us) | go ahead and | help me [to] | <we> (<want> [you] to|d rather)
    let me | looks like | yes !but | no <comma>`,
  canYou: "(can|could|would|will) you | can i (have|get|see)",
  closing: `
    thanks | thank you | alexa | then | instead | after all | in the end | for me | today
    in (total|all) | altogether | at most | max | maximum | this time | again | anymore`,
  correction: "no !one | yes but | correction | update",
  hedge: "about|around|up to|down to|at most|a (maximum|total) of|exactly",
  insteadOf: "instead of | rather than | [and] not [at]",
  and: "and [then] | but | with | for | so | in",
  one: "a|an|another|someone|somebody",
  want: "want | (d|would) (like|prefer) | need | have",
  be: "is|are|s|re | [will|ll|should|must] be | (is|are|re) going to be | (has|needs) to be",
  have: "[will|ll] (has|have) [got] | [ve|s] got",
  we: "we|i",
  the: "the|my|our|this|that",
  set: "set|change|make|update|put|move|push|bring|reduce|lower|cut|increase|raise|extend|shorten",
  to: "[back|forward|up|down] [from <former>] (to|at)",
  becomes: "[<be> [at] | [has|is|was] (changed|moved|dropped|reduced|gone|went) <to> | <to>]",
  event: "workshop|class|event",
  thisOne: "[<the>|a|an|another] [new|next|example] <event>",
  workshop: `
    <thisOne> [(on|about|called|named) <title>]
    [<the>|a|an] [new] <title> <event>`,
  topic: "[for|in|at|about|of|on] <workshop>",
  thePlan: "[<the>|a] [new|current|latest|updated|final] (plan|schedule|timetable|timeline)",
  room: "[<the>|a] [new|smaller|bigger] (room|venue|hall|classroom|space) [<topic>]",
  seats: "seats?|chairs?|places?|spots?|spaces?",
  people: `
    people|persons?|participants?|attendees?|guests?|students?|kids|children|adults|of us
    sign ups|signups|registrations?`,
  sessions: "[<the>|each|every|a] (sessions?|slots?|rounds?) | each group",
  between: "[in] between [[the|each] (groups?|sessions?) | them]",
  breaks: "[<the>|each|a] (breaks?|pauses?|gaps?|transitions?|changeovers?) [<between>]",
  noBreak: "(no|without|remove|skip|drop) <breaks>",
  lasts: "[will|should|must] (lasts?|takes?|runs? [for]|gets?) | (length|time|duration) <becomes>",
  it: `
    [we|it|they|<workshop>|<sessions>|everything] [<be>|will|ll|must|should|(has|<want>) to]
    make (it|<workshop>)`,
  at: "at [about|around] | by | around",
  come: "[<be>|have|has|will] (com*|attend*|expected|confirmed|registered|signed up)",
  quit: `
    [have|has] (cancell?ed|(dropped|pulled|backed) out|withdr*)
    (can t|cannot|won t|will not|<be> (not|no longer)|(aren|isn) t) (com*|make it|attend*)`,
  link: "and|of|for|to",
  doubt: "not|t|no|never|nothing|if|unless|maybe|would|or|but|and|then|it|everything|all",
  reserved: `
    <the>|<be>|<event>|<people>|<seats>|a|an|i|we|you|your|his|her|their|with|at|in|on|from|new
    what|which|when|whose|how|does|do|did|can|was|last|old|previous|other|every|each|cancel
    tomorrow|yesterday|later|plan|room|has|have|will|must|should`,
};

const changes = {
  holds: "(<we>|<room>|<workshop>|it) <have> | (there|we|it|the group) <be>",
  add: "add | plus | + | <we> [have|ve] (added|found)",
  remove: "remove | take (away|off) | <we> [have|ve] lost",
  more: "more|extra|additional|new",
  fewer: "fewer|less",
  ofSeats: `
    (<holds>|<room> <be>|make it) <capacity> <seats> [left|available] [in (<room>|it)]
    [<holds>] a <capacity> <seats> <room>
    <we> (<be> in|<have>|[<have>] (moved|switched) to) <room> (with|for|of) <size>
    (<room>|it|we) [can|will] (holds?|fits?|seats?|takes?|accommodates?) <size>
    <holds> ((room|space|seating) for|a capacity of) <size>
    <room> <be> (limited to|for|!!<hedge>) <size> | <set> <room> [<to>] <size>
    [<set>] [<the>|<room> [s]] (capacity|maximum|[number of] seats) [<topic>] <becomes> <size>
    <add> <capacity+> [<more>] <seats> | <remove> <capacity-> <seats>
    [<holds>] (<capacity+> <more>|<capacity-> <fewer>) <seats>
    <capacity-> <seats> <be> (broken|missing)`,
  expect: "<we> (expect|(<be>|m|am) expecting)",
  headCount: "[<the>] (head count|headcount|attendance|[number of] <people> [count]) [<topic>]",
  join: "[<be>|have|has|will] (join*|joined) [us]",
  ofPeople: `
    (we <be>|were|well be|<expect>) <heads> | [<set>] <headCount> <becomes> <heads>
    (<holds>|(<workshop>|it) <be> for|make (it|that)|put (me|us) down for) <participants> <people>
    [<holds>] <participants> <people> <come>
    [<holds>|<expect>] <participants+> <more> <people> [<come>|<join>]
    <add> <participants+> [<more>] <people> | <participants+> [<people>] <join>
    (<participants+> (more|else)|another <participants+> [<people>]) (<come>|<join>)
    <participants-> [more|of <the>] [<people>|of them] <quit> | <remove> <participants-> <people>
    [<holds>] <participants-> (<fewer> <people>|<people> <fewer>|cancell?ations?) [<come>]`,
  length: "[<set>] [[the] (length|duration) of]",
  ofLengths: `
    <length> <sessions> (<lasts>|<becomes>) <session> [long] [each]
    <length> <breaks> (<lasts>|<becomes>) <transition> [long] [<between>]
    (extend|lengthen) (<sessions> by <session+>|<breaks> by <transition+>)
    (shorten|cut|reduce) (<sessions> by <session->|<breaks> by <transition->)
    [make] (<sessions> [<be>] <session+>|<breaks> [<be>] <transition+>) longer
    [make] (<sessions> [<be>] <session->|<breaks> [<be>] <transition->) shorter
    (<we> <want>|<holds>|make it|allow|leave|give them|put|use|do|take|have) <timing>`,
  ofTimes: `
    <it> (start*|begin*|kick* off) [<workshop>] [<at>] <start>
    <it> (finish*|end*|stop*|wrap* up|done|over|be finished) [<workshop>] [<at>] <end>
    <it> [be] (out [of <room>]|leave [<room>]) <at> <end>
    [<set>] [<the>] (start|starting) [time] [<topic>] <becomes> <start>
    [<set>] [<the>] (end|finish|finishing) [time] [<topic>] <becomes> <end>
    (<it> [runs?|goes|go]|<we> <have> <room>|<room> <be> (free|available|ours|booked)) <window>`,
  until: "to|until|till|til|-",
  window: "from <start> <until> <end> | between <start> and <end> | (until|till|til) <end>",
  timing: `
    [a] <session> [long] (<sessions>|per (session|group)) | <sessions> of <session>
    [a] <transition> ([of|for] <breaks>|<between>) | <breaks> of <transition> [<between>]`,
  fragment: `
    <capacity> <seats> [left|available|in <room>] | <room> (with|for|of) <size>
    <participants> <people> | <timing> | <noTransition> | !!<digital> <start> <until> <end>`,
};

const requests = {
  show: "(show|give|tell) [me|us] | see | view | display | open | get",
  plan: `
    (prepare|plan|organise|organize|set up|create|make|schedule|build|replan|<show>) <workshop>
    (prepare|make|create|build|redo|update|refresh|generate|<show>) [me] <thePlan> [<topic>]
    (prepare|<show>) <workshop> plan | <we> <want> (<workshop>|<thePlan>) | new workshop
    prepare [it] | plan it | replan`,
  choosing: "[<we> [ll]] (use|choose|pick|take|make|do|run|keep|prefer|go (with|for)|<want>)",
  them: "them|it|everyone|everybody|[the] (group|people|participants|workshop|class)",
  groups: "(two|2|three|3|four|4|several|multiple|smaller) (groups|sessions|rounds) | groups",
  waitlist: "[a|the] (waiting list|wait list|waitlist)",
  others: "[the] (others|rest|extras?|remaining) [people] | everyone else | them",
  split: `
    [we [ll|will]] (split|divide) [<them>] [up] [(in|into) (<groups>|two|2|half)]
    [<choosing>] (<groups>|[the|a] split [option]) | (run|do) (it|<thisOne>) twice
    (break|put) <them> [up] (in|into) <groups>`,
  limit: `
    [<choosing>] [(one|1|a single) (group|session) (and|with)] <waitlist> [option|for <others>]
    [put|add|move|place] <others> [go] (on|to|in|onto) <waitlist> | waitlist <others>
    [<choosing>] (one|1|a single) group | limit [<them>|the numbers]`,
  which: "[(what|which) [<be>]|<show>|list|any] [all] [<the>] [other|latest|recent|previous]",
  options: `
    <which> (options|choices|alternatives|possibilities) [do <we> have|are there]
    what (can|should|do) <we> do`,
  download: `
    (download|export) [it|that|this|<thePlan>|[the] file|<thisOne>] [as a file] | save <thePlan>
    (give|send|get) me the file`,
  remember: `
    (remember|memorise|memorize|keep in mind|bear in mind|(don t|do not) forget) <fact>
    (note [down]|write down|(make|take|add|save) a note|save|record) (that|[this] <comma>) <text>`,
  fact: "(that|this <comma>) <text> | !(<asks>|that|this|it|me) <text>",
  asks: "where|what|when|who|how|which|why|if|whether",
  recall: `
    (what do (you|we)|do you) (know|remember|have) [anything|any notes] (about|on|of) <query>
    (do you (remember|recall|know)|can you (remember|recall) !(that|to|this)|recall) <query>
    (what did i (say|tell you)|tell me [what you know]|remind me|anything) (about|of) <query>
    (search [[<the>] (notes|memories)] [for]|look (up|for)|find) !(for|up) <query>
    (remember|remind me|tell me) !!<asks> <query> | !!(where <be>|who has) <query>`,
  forget: `
    (forget [about|that|what (i said|i told you|you know) about]) [<the>] !<vague> <subject>
    (forget|delete|remove|erase) <the> (note|memory) (about|on|that) [<the>] <subject>`,
  vague: "<the>|about|what|me|them|(note|memory) (about|on|that)",
  history: `
    [<show>] what [has|s|is|was|(have|did) (<we>|you)] [been] (changed?|different|new) [<topic>]
    <which> (history|changes|versions) [<topic>] | (has|did) anything changed? [<topic>]`,
  list: "<which> workshops [do <we> have|are there] | list",
  agreement: `
    yes|yeah|yep|yup|sure|ok|okay|alright|all right|absolutely|of course|exactly|perfect
    go ahead | [let s] do (it|that) | go for it | [i] confirm* | save it | do | sounds good
    [that (s|is)] (right|correct|fine|good|great) | that works`,
  refusal: `
    no|nope|nah|stop|wait | cancel [it|that] | never mind | nevermind | not [yet] | no way
    forget [about] (it|that) | leave it | (don t|do not) [do (it|that)]
    that (s|is) (wrong|not right)`,
  pick: `
    [<choosing>] [the] (<rank> [one|option|choice|workshop] | (number|option|choice) <index>)
    <index>`,
  help: `
    help [me] | i need help | hello | hi | hey | good (morning|afternoon|evening) | who are you
    what (can|do) (you do|i (say|ask)) | how does (it|this) work`,
};

export const english = {
  fillers: new Set(wordList("please now only just actually really also finally still um uh")),
  contractions: contractions(`
    don't can't won't isn't aren't what's that's there's it's let's we've i'd i'm where's`),
  rules: { ...englishNumbers, ...englishTimes, ...vocabulary, ...changes, ...requests },
};
