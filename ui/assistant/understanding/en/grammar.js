// English words that hold a sentence together, and that give it its mood.

export const grammar = {
  the: "the, this, (these|those) [2|both], my, our, your, their, his, her, each, every, both, any, some",
  "the it": "that, this",
  a: "an?",
  it: "it, them, they, he, she, him, ones",
  we: "we, i, us, me",
  "we be": "^ were !(there|we|you|they|the), ^ well be",
  owner:
    "s !(got|going|been|not|off|just|still|now|a|an|the|in|at|on|*ing (the|a|at|#|late|over|to))",
  be: `is, are, am, s, be, been, being, becomes?, =, will be, going to be, gets?, goes, go, going, gone, went
    (should|must|to|will|now) read, stands? at, comes? to >(#), (is|are) to be, shall be, remains? >(#), (rise|rises|rose|risen|grown|grew|climb*|jump*|fall*|fell) >(to|from)`,
  have: "ha(s|ve), got, having, there (is|are|will be), left",
  aux: `is, are, does, did, has, was, were !(#), will, do (we|i|they), have (we|you|they|i), am i
    ^ will, ^ do (sessions|groups|people)`,
  to: "to, into, onto, over to, →, -",
  at: "at, @, by, for",
  in: "in, inside, into, at",
  on: "on",
  "from off": "out of",
  from: "from, starting [at|from] !(the|it), as of, since, after, as from",
  "from onwards": "onwards?",
  of: "of",
  "by agent": "by",
  until: "until, up (to|until), through, before, -, no later than",
  between: "[in] between",
  for: "for",
  with: "with",
  as: "as",
  and: "and, &, as well as, along with",
  or: "or",
  but: "but, however, though",
  so: "so, therefore, and then",
  because: `because, due to, seeing as, given that, otherwise, or else, so that !(is)
    (as|since) >(we|it|they|i|he|she|there|the _ (is|are|has|have|needs|will|can))
    owing to, on account of, in (view|light) of, in order to`,
  after: "[right|just|straight] after, following",
  "after until": "until after",
  before: "[right|just] before, ahead of",
  former: "instead of, rather than, in place of, in stead of, as opposed to",
  about: `about, around, roughly, approx*, exactly, only, just, some, at (most|least), max, nearly
    almost, a (few|handful|bunch) [of], several, lots, loads, a good, like, now, a total of, sharp
    (maybe|perhaps) >(#|an?|half)
    or so, or thereabouts, no more than, a maximum of, give or take`,
  more: "more, extra, additional, another, further, else, plus, +",
  fewer: "fewer, less, minus, short",
  all: "all, everything, everyone, everybody, whole, entire, things, the (whole thing|lot)",
  not: `not, never, nothing, nobody, none, no (1|longer|need), without, neither, stop (the|it)
    stands $, stands and, unchanged, (stays|remains) (put|as|the same|where|on|at|in), is fine (as|where), as (it is|they are) $`,
  no: `no, nope, nah, wait, hold on, hang on, never ?mind, nevermind, no way, not (now|yet|really|that|right)
    forget [about] (it|that) $, leave (it|that|things) [alone|be] $, scratch that, stop $, abort
    (leave|keep) (it|that|things|everything) (as [it] (is|was)|as they are|the same|where it is|unchanged)
    i [have] changed my mind, do not (bother|worry) $, do not [do (it|that)] $, no need $, negative
    do not (save|change) (it|that|anything) $, [that is] (wrong|incorrect|not (right|it|what i _))
    [i would] rather not $, better not, on 2th thoughts?, not (this time|today) $, skip (it|that) $
    drop it $, ignore (that|it|me), do not save $`,
  correction: `no, nope, sorry, i (mean|meant|said), actually, or rather, rather, wait, oops, correction
    make (that|it), instead, my (bad|mistake), scratch that, on 2th thoughts?, say, lets say`,
  slip: "no, nope, sorry, i (mean|meant), or rather, wait, oops, correction, my (bad|mistake), scratch that",
  yes: `yes, yeah?, yep, yup, sure [thing], ok, okay, alright, all right, absolutely, of course, exactly
    perfect, go ahead, [lets] do (it|that|so), go for it, confirm*, save (it|that) $, save $, do $
    (sounds|looks) (right|fine|great|good), [that is] (right|correct|fine|good|great), that works
    go on [then] $, why not $, definitely, agreed, that is (it|the ones|what i (want|meant)), proceed, aye
    (apply|book) (it|that) $, make it so, lovely, brilliant, spot on, affirmative, approved?, carry on`,
  polite: `please, kindly, (can|could|would) (you|we|i) [possibly|maybe|perhaps], will you, ^ (can|could), (may|might) (i|we), <so (can|could), i wonder (if|whether)
    would you be (so kind as|good enough|able) to, if (you would be so kind|i may|you please|it is not too much trouble)
    (is it|would it be) (possible|ok|okay|alright) (to|if|for), if (possible|you can|you could)
    if (you do not mind|that is (ok|okay|alright|possible)|you would), (do|would) you mind
    why do not (we|you), any chance [of|we could|you could], (do you think|i wonder if) (you|we) could
    i was (wondering|hoping) [if|whether] (you|we) could, be (a dear|so kind as to), are you able to
    (i|we) (would like|want|need|would rather|would prefer|would love), lets, no (problem|worries)
    it would be (great|good|nice|better) (if [you|we] could|to), thanks, thank you, cheers
    (i|we) (should|would) (be (grateful|obliged|glad)|appreciate it) (if|to) [you] [could|would], (i|we) (should like|wish|request|propose|hereby request)`,
  "we polite":
    "(can|could) we [possibly], lets, (i|we) (would like|want|need|would rather|would prefer)",
  supposing: `what if, if, suppos(e|ing), imagine, assum(e|ing), hypothetical*, in case, simulat*, pretend
    what (would|will) happen*, what happens, would (it|that|this) (work|fit|be ok|matter|help|still)
    what would [it|that] (cost|change|do|mean|break|affect|take|look like), lets say (we|that|i)
    ^ say (we|that|i|the|it), (what|how) about, [what] [is|would be] the (impact|effect|consequences?|knock on|cost) [of]
    out of (interest|curiosity), just (wondering|curious|to see|checking), in theory, would >([still] (work|fit))
    i wonder (what|how), wondering (what|how), would [we|it|that|everything|everyone] [all] still
    (can|could) we (fit|seat|afford|manage|cope|get away), how would, what breaks, were to, see what
    without (saving|changing anything), do not (save|change anything|do it) yet, (try|test) out
    should (we|i), thinking (of|about), considering, not sure
    (can|could) we (manage|cope|do) without
    ^ were >(_ [_] [_] to _), (in the event|on the assumption) (that|of), ^ should >(_ [_] (be|fall|rise|drop|arrive|leave|cancel)), (scenario|dry run|preview|model)`,
  tentative: "would, maybe, perhaps, might, possibly, shall (we|i), i wonder, wondering",
  past: `yesterday, last (time|week|year|month|night|term), used to, ago, had !(to|better|# (no|cancel*|drop*|more|extra|_ (drop*|cancel*|pull*))|a cancel*|a (call|text|message|email))
    was, were !(#|going|running|behind|moving|doing|not|now|gonna|about), finished, ended, started, began, lasted, already (moved|cancel*)
    (nearly|almost) >(*ed), was going to, were going to`,
  filler: `alexa, mnemo, hey, hi, hello, assistant, oh, ah, um+, uh+, er+m?, hm+, well, right, ok, okay, alright
    then, also, too, again, anymore, any more, still, really, finally, actually, basically, quickly
    in fact, in the end, after all, [it] turns out, (good|bad) news, change of plans?, heads up, fyi, btw
    by the way, just so you know, just to let you know, i am afraid, unfortunately, sadly, apparently
    (it|that) (seems|looks like), looks like, listen, look, you know, i (think|guess|reckon|believe)
    go ahead and, for (me|us), in (total|all), altogether, this time, as well, than [we|i] [had] (planned|expected|before|thought)
    will, shall, should, must, can, could, do, does, needs?, wants?, (has|have|had|needs?|got|wants?|going) to
    had better, supposed to, meant to, due to (start|begin), able to, you, there, here, up, out, off, over, down
    round, along, back, very, quite, a (bit|little|tad), slightly, kind of, sort of, mr, mrs, ms, miss
    dr, prof*, mister, sir, quick (question|ones|1), question, sorry, good (morning|afternoon|evening)
    help me, tell me, let me know, remind me, do you know, (want|need|like) to know, check, find out
    was, were, currently, exactly, anyway, somehow, usual*, normal*, actual, current, final, total, own
    says?, said, told me, [just] (rang|phoned|texted|emailed|called|messaged) [to say], asked, decided, same
    such, than, ones, guys, folks, mate, asap, straight away, for now, as planned, oclock, confirmed
    at (any|some) point, at all, (the|that) same time, ample, plenty, enough, i do think, rather
    probably, hopefully, literally, obviously, honestly, right then, so yeah, by any chance, i suppose, anyone, anybody
    try (to|and), seems? to, like to, decided to, going ahead with, real quick, when you (can|get a (chance|sec|second|minute))
    [please] be (advised|informed|aware) [that], i (regret|am sorry|am writing|have) to (inform you|report|say|tell you) [that], it (appears|has been (decided|agreed|reported)) [that]
    lol, lmao, haha*, omg, ugh, argh, yo, dude, tbh, imo, hiya, dear, love, anyways?, cool, nice, great, bloody, damn, totally, definitely, may
    accordingly, hereby, kindly, forthwith, regrettably, originally, initially, previously, present, existing, suffice*, sufficient, henceforth, overall, already`,
  morning: "[this|in the|for the|all] morning, before lunch $",
  afternoon: "[this|in the|for the|all] afternoon, after lunch $",
  evening: "[this|in the|for the|all] evening",
  all_day: "all day [long], for the [whole|entire|rest of the] day, the (whole|rest of the) day $",
  now: "[right] now, at the moment, currently, at present, current, ongoing, in progress, under ?way",
  next: "next, coming up, up next, after this, upcoming",
  last: "last, final",
  one_of: "(1|any) of >(the|our|those|these|today)",
  another: "another, a (different|bigger|smaller|larger)",
  up: "up >(by|#|an?|half)",
  verdict: "(sounds|looks|feels|reads) >(more|better|less|nicer|much|a|*er)",
  same_week: "[the|that] same (week|weekend), [of] that (week|weekend)",
  closing: "instead, then, please, again, from now on, it, a?round",
  round: "a?round $, over $",
  need: "needs?, wants?, (i|we) (need|want), requires?",
  hesitation: "um+, uh+, er+m?, hm+, like, quick, little",
  topic: `about, on, around
    concerning, regarding, re, relating to`,
  asks: `(confirm|state|indicate|specify|clarify|(advise|inform|remind) [me|us] (of|as to)) >(the|whether)`,
  errand: `(tell|text|email|notify|inform|warn|ring|phone|ask) !(me|us) >(every*|the|all|them|him|her|people|parents|participants|_ (to|that)), let (everyone|them|people|the _) know`,
  "filler anyway": `anyways?, after all`,
};
