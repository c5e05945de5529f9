// @ts-nocheck
// English requests. matcher.js explains the notation, and sentence.js the slots.

import { englishAbsences } from "./absences.js";
import { englishEnquiries } from "./enquiries.js";
import { contractions, wordList } from "./normalise.js";
import { englishNumbers } from "./numbers.js";
import { englishPointers } from "./pointers.js";
import { englishTimes } from "./times.js";

const vocabulary = {
  opening: `
    alexa|mnemo|hey|hi|hello|ok|okay|alright|right|so|well|oh|sorry|wait|and|but|then|thanks
    in fact | in the end | after all | [it] turns out [that] | (good|bad) news | change of plans?
    let (s|us) | go ahead and | help me [to] | <we> (<want> [you] to|d rather)
    let me | looks like | yes !but | no <comma>
    <we> (should|must|d better|(ll|will) (need|have) to|(ve|have) got to|(re|are|m|am) going to)
    [it s] time to | by the way | great | perfect | hmm | listen | (it|that) seems [that]`,
  canYou: `
    (can|could|would|will) you [possibly|kindly] | (can|could) we [possibly]
    (is it|would it be) possible to | (can|could|may) i (have|get|see|!!(download|export|<set>))`,
  closing: `
    <thanks> | alexa | then | instead | after all | in the end | for me | today
    in (total|all) | altogether | at most | max | maximum | this time | again | anymore
    for us | if (possible|you can) | as well | too | than (planned|expected|before) | cheers`,
  thanks: "thanks | thank you",
  correction: "no !one | yes but | correction | update",
  hedge: "about|around|up to|down to|at most|a (maximum|total) of|exactly|roughly",
  insteadOf: "instead of | rather than | [and] not [at]",
  and: "and [then] | but | with | for | so | in",
  one: "a|an|another|someone|somebody",
  want: "want | (d|would) (like|prefer) | need | have",
  be: "is|are|s|re | [will|ll|should|must] be | (is|are|s|re) going to be | (has|needs) to be",
  have: "[will|ll] (has|have) [got] | [ve|s] got",
  we: "we|i",
  the: "the|my|our|this|that",
  set: `
    set|change|make|update|put|move|push|bring|reduce|lower|cut|increase|raise|extend|shorten
    bump|drop|adjust|switch|shift|delay|postpone|lengthen|cap|limit|keep|correct`,
  to: "[back|forward|up|down] [from <former>] (to|at)",
  becomes: "[<be> [at] | [has|is|was] [been] <moved> <to> | <to>]",
  moved: "changed|moved|dropped|reduced|increased|risen|grown|pushed|cut|gone|went",
  event: "workshop|class|event",
  thisOne: "[<the>|a|an|another] [new|next|example] <event>",
  called: "(on|about|called|named) <title>",
  knownOne: "<thisOne> [<called>] | [<the>] [new] <title> <event>",
  further:
    "[brand] new | fresh | second | third | separate | different | extra | additional | further",
  another: "(a|an|another|one more) [<further>] | [brand] new",
  aNewOne: `
    <another> (!(example|next) <title> <event>|<event> <called>)
    !((a|an) <event>) <another> <event>`,
  topic: "[for|in|at|about|of|on] <workshop>",
  thePlan: "[<the>|a] [new|current|latest|updated|final] (plan|schedule|timetable|timeline)",
  whichRoom: "new|other|smaller|bigger|larger|different",
  room: "[<the>|a] [<whichRoom>] (room|venue|hall|classroom|space) [<topic>]",
  seats: "seats?|chairs?|places?|spots?|spaces?",
  people: `
    people|persons?|participants?|attendees?|guests?|students?|kids|children|adults|of us
    sign ups|signups|registrations?|bookings?|learners?|pupils?|folks|volunteers?`,
  sessions: "[<the>|each|every|a] (sessions?|slots?|rounds?) | each group",
  between: "[in] between [[the|each] (groups?|sessions?|rounds?|slots?) | them]",
  breaks: "[<the>|each|a] (breaks?|pauses?|gaps?|transitions?|changeovers?) [<between>]",
  noBreak: `
    (no|without|remove|skip|drop|cancel|scrap|get rid of|take out) <breaks>
    [we] ((don t|do not) (need|want)|no need for) [any] <breaks>`,
  lasts: "[will|should|must] (lasts?|takes?|runs? [for]|gets?) | (length|time|duration) <becomes>",
  it: `
    [we|it|they|<workshop>|<sessions>|everything] [<be>|will|ll|must|should|(has|<want>) to]
    make (it|<workshop>)`,
  at: "at [about|around] | by | around",
  come: `
    [<be>|have|has|will] (com*|attend*|expected|confirmed|registered|signed up|booked|enrolled)`,
  quit: `
    [have|has] (cancell?ed|(dropped|pulled|backed) out|withdr*)
    (can t|cannot|won t|will not|<be> (not|no longer)|(aren|isn) t) [be] <attend>
    <be> (sick|ill|absent)`,
  attend: "com*|make it|attend*|there|able to (come|make it|attend)",
  link: "and|of|for|to",
  doubt: "not|t|no|never|nothing|if|unless|maybe|would|or|but|and|then|it|everything|all",
  reserved: `
    <the>|<be>|<event>|<people>|<seats>|a|an|i|we|you|your|his|her|their|with|at|in|on|from|new
    what|which|when|whose|how|does|do|did|can|was|last|old|previous|other|every|each|cancel
    another|tomorrow|yesterday|later|plan|room|has|have|will|must|should`,
};

const changes = {
  holds: "(<we>|<room>|<workshop>|it) <have> | (there|we|it|the group) <be>",
  add: "add | plus | + | bring in | sign up | <we> [have|ve] (added|found|gained)",
  remove: "remove | drop | subtract | take (away|off|out) | <we> [have|ve] lost",
  more: "more|extra|additional|new",
  fewer: "fewer|less",
  moving: "moved|switched|<be> (moving|switching)",
  raise: "increase|raise|extend|lengthen|bump [up]",
  lower: "reduce|lower|decrease|cut|shorten|trim",
  seatCount: `
    [<the>|<room> [s]] <seatWord> [of <room>|<topic>]`,
  seatWord: "[seating] capacity|maximum|seats|chairs|number of <seats>|<seats> count",
  given: `
    they [have|ve] ((gave|given|offered) us|put us in|moved us to)
    <we> [have|ve] (booked|found|been given)`,
  ofSeats: `
    <given> (<room> (with|for|of) <size>|<capacity> <seats>)
    <holds> <room> that (holds|fits|seats|takes) <size>
    (<holds>|<room> <be>|make it) <capacity> <seats> [left|available] [in (<room>|it)]
    [<holds>] a <capacity> <seats> <room>
    <we> (<be> in|<have>|[<have>|ve] [been] <moving> to) <room> (with|for|of) <size>
    (<room>|it|we) [can|will] (holds?|fits?|seats?|sits?|takes?|accommodates?) <size> [in <room>]
    <holds> ((room|space|seating) for|a capacity of) <size>
    <room> <be> (limited to|for|!!<hedge>) <size> | <set> <room> [<to>] <size>
    [<set>] <seatCount> <becomes> <size> | <holds> (up|down) to <capacity> <seats>
    <raise> <seatCount> by <capacity+> [<seats>] | <lower> <seatCount> by <capacity-> [<seats>]
    <add> <capacity+> [<more>] <seats> | <remove> <capacity-> <seats>
    [<holds>] (<capacity+> <more>|<capacity-> <fewer>) <seats> [available|in <room>]
    <we> can (get|have|use) <capacity> <seats>
    <capacity-> [of the] <seats> <be> (broken|missing) | <add> another <capacity+> <seats>`,
  expect: "<we> (expect|(<be>|m|am) (expecting|counting on|planning for))",
  tally: "count|total|head count|headcount|attendance|group size|[number of] <people> [count]",
  headCount: "[<the>] [final|new|latest] <tally> [<topic>]",
  join: "[<be>|have|has|will] (join*|joined) [us]",
  ofPeople: `
    (we <be> [at]|were|well be|that makes [us]|<expect>) <heads>
    [<set>] <headCount> <becomes> <heads>
    (<holds>|(<workshop>|it) <be> for|make (it|that)|put (me|us) down for) <participants> <people>
    [<holds>] <participants> <people> <come>
    [<holds>|<expect>] <participants+> <more> <people> [<come>|<join>]
    <raise> <headCount> by <participants+> | <lower> <headCount> by <participants->
    (<the> group <becomes>|count on|expect) <heads> | <add> another <participants+> <people>
    <participants+> <more> <people> (want|would like) to (come|join|attend)
    <add> <participants+> [<more>] <people> | <participants+> [<people>] <join>
    (<participants+> (more|else)|another <participants+> [<people>]) (<come>|<join>)
    <participants-> [more|of <the>] [<people>|of them] <quit> | <remove> <participants-> <people>
    [<holds>] <participants-> (<fewer> <people>|<people> <fewer>|cancell?ations?) [<come>]`,
  length: "[<set>] [[the] (length|duration) of]",
  enough: "<be> (enough|plenty|fine) | (will|should) do",
  resized: "[a (bit|little)] (longer|shorter) [say|about]",
  ofLengths: `
    <length> <sessions> (<lasts>|<becomes>) <session> [long] [each]
    <length> <breaks> (<lasts>|<becomes>) <transition> [long] [<between>]
    <raise> (<sessions> by <session+>|<breaks> by <transition+>)
    <add> (<session+> to <sessions>|<transition+> to <breaks>)
    (take|cut|trim|shave) (<session-> (off|from) <sessions>|<transition-> (off|from) <breaks>)
    <session> <enough> for <sessions> | <transition> <enough> (for <breaks>|<between>)
    make <sessions> <resized> <session> | make <breaks> <resized> <transition>
    give <sessions> <session> | <we> <want> (<sessions> to (be|last) <session> [long])
    <lower> (<sessions> by <session->|<breaks> by <transition->)
    [make] (<sessions> [<be>] <session+>|<breaks> [<be>] <transition+>) longer
    [make] (<sessions> [<be>] <session->|<breaks> [<be>] <transition->) shorter
    (<we> <want>|<holds>|make it|allow|leave|give (them|us|everyone)) <timing>
    (put [in]|use|do|take|have|plan|schedule|keep|run|go (with|for)|switch to) <timing>
    add !!([a] <duration> <breaks>) <timing>`,
  starts: "<it> (start*|begin*|kick* [things] off|get (going|started)) [<workshop>|it]",
  ends: "<it> (finish*|end*|stop*|wrap* [it|things] up|done|over|be finished) [<workshop>|it]",
  theStart: "[<the>] (start|starting|beginning) [time] [<topic>]",
  theEnd: "[<the>] (end|ending|finish|finishing) [time] [<topic>]",
  theWhole: "<workshop> | it | everything | the whole (thing|<event>)",
  move: "move|push|shift|bring|put|make",
  later: "later|late",
  earlier: "earlier|early|sooner",
  // "Move it forward" means earlier to some and later to others, so only "bring" may say it.
  ofShifts: `
    (<starts>|<move> <theStart>) (<start+> <later>|<start-> <earlier>)
    (<ends>|<move> <theEnd>) (<end+> <later>|<end-> <earlier>)
    <move> <theWhole> (<both+> later|<both-> earlier)
    (<starts>|<move> <theStart>) (later by <start+>|earlier by <start->)
    (<ends>|<move> <theEnd>) (later by <end+>|earlier by <end->)
    (delay|postpone|<move> back) (<theStart> by <start+>|<theEnd> by <end+>|<theWhole> by <both+>)
    <move> (<theStart> back [by] <start+>|<theEnd> back [by] <end+>|<theWhole> back [by] <both+>)
    bring (<theStart> forward [by] <start->|<theEnd> forward [by] <end->)
    bring <theWhole> forward [by] <both->
    <raise> (<workshop>|<theEnd>|it) by <end+> | <lower> <workshop> by <end->
    (make <workshop>|<it> (run|go on|stay)) (<end+> longer|<end-> shorter)
    (<we> <have>|give us) (an extra|another) <end+> | add <end+> (to|at) <theEnd>`,
  ofTimes: `
    <starts> [(earlier|later) !!<at>] [<at>] <start>
    <starts> [<at>] <start> (until|till|til) <end>
    <ends> [(earlier|later) !!<at>] [<at>|no later than] <end>
    (we|it) (can t|cannot|won t) (start|begin) (until|till|before) <start>
    <room> (closes <at> <end>|opens <at> <start>)
    <it> [be] (out [of <room>]|leave [<room>]) <at> <end>
    [<set> [back]] <theStart> <becomes> <start>
    [<set> [back]] <theEnd> <becomes> <end>
    (<it> [runs?|goes|go [on]|stay]|extend [<theWhole>]|we can (stay|go on|keep <room>)) <window>
    (<we> <have> <room>|<room> <be> (free|available|ours|booked)) <window>`,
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
  show: "(show|give|tell) [me|us] | see | view | display | open | get | (pull|bring) up",
  make: `
    (prepare|plan|organise|organize|set up|create|make|schedule|build|arrange|generate) [me|us]
    (put together|draw up|work out|draft|replan|redo|rebuild|recalculate|update|refresh) [me|us]`,
  planAnother: `
    [<make>|start|add|<we> <want>] <aNewOne>
    create [me|us] !((a|an) [example] <event>) <workshop>
    (set up|start|add|make|build|organise|organize) !!(<the> new) <workshop>`,
  plan: `
    (<make>|<show>) (<workshop>|<thePlan> [<topic>])
    get (<workshop>|<thePlan>) (going|ready|started|set up)
    set (one|it) up | <we> <have> <workshop> to (plan|prepare|organise|organize)
    <show> (how the day (looks|goes)|what the day looks like)
    what (s|is) <thePlan> [<topic>] | start (a workshop|planning [<workshop>])
    (prepare|<show>) <workshop> plan | <we> <want> (<workshop>|<thePlan>)
    prepare [it] | plan it | replan`,
  choosing: `
    [<we> [ll]] (use|choose|pick|take|make|do|run|keep|prefer|try|have|<want>)
    [<we> [ll]] (go (with|for)|opt for|switch to|start|open|create|set up)`,
  them: "them|it|everyone|everybody|[the] (group|people|participants) | <workshop>",
  groups:
    "(two|2|three|3|four|4|several|multiple|smaller|separate) (groups|sessions|rounds) | groups",
  waitlist: "[a|the] (waiting list|wait list|waitlist)",
  others: "[the] (others|rest|extras?|remaining|overflow) [people|ones] | everyone else | them",
  split: `
    [we [ll|will]] (split|divide) [up] [<them>] [up] [(in|into) (<groups>|two|2|half)]
    [<choosing>] (<groups>|[the|a] split [option]) | (run|do) (it|<thisOne>) twice
    (break|put|do|run) <them> [up] (in|into|as) <groups> | [<them>] take turns`,
  limit: `
    [<choosing>] [(one|1|a single) (group|session) (and|with)] <waitlist> [option|for <others>]
    [put|add|move|place] <others> [can|will] [go] (on|to|in|onto) <waitlist> | waitlist <others>
    [<choosing>] (one|1|a single) group | limit [<them>|the numbers]`,
  which: "[(what|which) [<be>]|<show>|list|any] [all] [<the>] [other|latest|recent|previous]",
  askOptions: `
    <which> (options|choices|alternatives|possibilities) [do <we> have|are there]
    what (can|should|do) <we> do`,
  theFile: "[the|a] (file|download|export) | a copy [of <thePlan>]",
  export: `
    (download|export) [it|that|this|<thePlan>|<theFile>|<workshop> [plan|schedule]] [as a file]
    save <thePlan> | (save|get|have|give me) (<thePlan>|it) (as a file|(to|on) my (computer|phone))
    | send (me|us) <thePlan>
    ((give|send|get) (me|us)|<we> <want>) <theFile>`,
  remember: `
    (remember|memorise|memorize|keep in mind|bear in mind|(don t|do not) forget) <fact>
    (note [down]|(write|jot) down|(make|take|add|save|keep) [a] note|save|record|store) <noted>
    (for the record|note to self) <text>`,
  noted: "(that|saying [that]|[this] <comma>) <text>",
  fact: "(that|this <comma>) <text> | !(<asks>|that|this|it|me) <text>",
  asks: "where|what|when|who|how|which|why|if|whether",
  recall: `
    (what do (you|we)|do you) (know|remember|have) [anything|any notes] (about|on|of) <query>
    (do you (remember|recall|know)|recall) <query>
    (can|could) (you|we) (remember|recall) !(that|to|this) <query>
    (what (did i (say|tell you|note|save)|have (i|you) (got|noted|saved))) (about|on) <query>
    ((is there|have you got) anything|any (notes|info|information)) (about|on) <query>
    (tell me [what you know]|remind me|anything) (about|of) <query>
    (search [[<the>] (notes|memories)] [for]|look (up|for)|find) !(for|up) <query>
    (remember|remind me|tell me) !!<asks> <query> | !!(where <be>|who has) <query>
    what (was|were) !!<the> <query>`,
  forget: `
    (forget [about|that|what (i said|i told you|you know) about]) [<the>] !<vague> <subject>
    (forget|delete|remove|erase) <the> (note|memory) (about|on|that) [<the>] <subject>`,
  vague: "<the>|about|what|me|them|(note|memory) (about|on|that)",
  history: `
    [<show>] what [has|s|is|was|(have|did) (<we>|you)] [been] <altered> [<topic>] [<since>]
    <which> (history|changes|versions) [<topic>]
    (has|did|is) anything <altered> [<topic>] [<since>]
    ((were|are) there|have there been) any (changes|updates) [<topic>] [<since>]
    what (was|is|s) the (last|latest) (change|update) [<topic>]`,
  altered: "changed?|different|new|modified|updated",
  since: "(since|from|compared to) (before|earlier|yesterday|this morning|<lastTime>) | recently",
  lastTime: "[the] (last|previous|first) (time|version|week|plan) | i last (looked|checked)",
  list: "<which> workshops [do <we> have|are there] | list",
  agreement: `
    yes|yeah|yep|yup|sure|ok|okay|alright|all right|absolutely|of course|exactly|perfect
    go ahead | [let s] do (it|that) | go for it | [i] confirm* | save it | do | sounds good
    [that (s|is)] (right|correct|fine|good|great) | that works
    (sounds|looks) (right|fine|great|good) | go on | why not | definitely | agreed 
    that s (it|the one|what i (want|meant))`,
  refusal: `
    no|nope|nah|stop|wait | cancel [it|that] | never mind | nevermind | not [yet] | no way
    forget [about] (it|that) | leave it [alone]
    (leave|keep) (it|things) (as [it] (is|was)|as they are|the same)
    not (that|right) | hold on | scratch that | i [have|ve] changed my mind
    (don t|do not) (save|change) (it|that|anything) | (don t|do not) [do (it|that)|bother|worry]
    no need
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
  rules: {
    ...englishNumbers,
    ...englishTimes,
    ...englishAbsences,
    ...englishPointers,
    ...englishEnquiries,
    ...vocabulary,
    ...changes,
    ...requests,
  },
};
