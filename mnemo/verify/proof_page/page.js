// The page: the verdict, then the decision, the options and the facts.

function moment(at) {
  const format = new Intl.DateTimeFormat(locale(), { dateStyle: "long", timeStyle: "long" });
  return format.format(new Date(at));
}

const actorName = (actor) => phrase(`actor_${actor}`) ?? actor;
const entryName = ({ subject, version }) => `${subject} (${say("version", { version })})`;
const section = (heading, ...content) => element("section", element("h2", heading), content);
const exactRecord = (entry) =>
  folded(say("exact"), element("pre", entry.raw), entry.body && element("pre", entry.body.text));

const unproven = (key, content) =>
  element("div.outline", element("p.badge", say("not_proven")), element("p", say(key)), content);

function verdict(outcome, ...content) {
  const made = element(`section.verdict.${outcome}`, element("h2", say(outcome)), content);
  made.dataset.verdict = outcome;
  made.setAttribute("role", outcome === "verified" ? "status" : "alert");
  return made;
}

function showKey(fingerprint, isThrowaway) {
  const digits = (text) => text.toLowerCase().replace(/[\s:-]/g, "");
  const copy = element("input");
  const answer = element("output");
  copy.addEventListener("input", () => {
    const outcome = digits(copy.value) === digits(fingerprint) ? "same_key" : "other_key";
    answer.className = outcome;
    answer.textContent = digits(copy.value) && say(outcome);
  });
  return [
    element("h3", say("fingerprint")),
    element("p.fingerprint", fingerprint),
    isThrowaway && element("p.warning", say("throwaway")),
    element("p", say("compare")),
    element("div.compare", element("label", say("paste"), copy), answer),
  ];
}

/** Render the sections that come from a proof. */
function showProof(proof) {
  const { decision, facts, statement } = proof;
  const withheld = (entry) => withheldOf(proof, entry);
  const bodyOf = (entry) => JSON.parse(entry.body?.text ?? withheld(entry)?.outline ?? "null");
  const bodies = new Map([decision, ...facts].map((entry) => [entry, bodyOf(entry)]));
  const bySeq = new Map(facts.map((fact) => [fact.header.seq, fact]));
  const byId = new Map(facts.map((fact) => [fact.header.subject, fact]));
  const titleOf = (fact) => bodies.get(fact)?.title ?? say(withheld(fact) ? `withheld_${withheld(fact).holds ?? "note"}` : "erased_title");
  const contentOf = (id) => structured(bodies.get(byId.get(id))?.content);
  const erased = (entry) => element("p.erased", say("erased", { at: moment(erasureOf(proof, entry).at) }));
  const links = (seqs) => joined(seqs.map((seq) => link(bySeq.get(seq))));
  const linkTo = (id) => byId.get(id) && link(byId.get(id));
  const restsOn = ({ header }) => links(cited(header, "basis").map(([, seq]) => seq));

  function link(fact) {
    const made = element("a", plain(titleOf(fact)));
    made.href = `#entry-${fact.header.seq}`;
    return made;
  }

  function showText(fact) {
    const body = bodies.get(fact);
    if (!body) return erased(fact);
    const content = showContent(body.content ?? "", contentOf, linkTo);
    if (!withheld(fact)) return content;
    return [element("p.withheld", say("withheld_text")), body.content && unproven("outline", content)];
  }

  function showFact(fact) {
    const { header } = fact;
    const body = bodies.get(fact);
    const made = element(
      "article",
      element("h3", plain(titleOf(fact))),
      pairs([
        [say("sources"), body?.source_refs?.map((source) => element("div", plain(source)))],
        [say("confidence"), body?.confidence?.toLocaleString(locale(), { style: "percent" })],
        [say("recorded_at"), `${moment(header.at)}, ${entryName(header)}`],
        [say(cited(header, "repeats").length ? "before_erasure" : "first_recorded"), body?.origin && plain(body.origin.recorded_at)],
        [say("decided_by"), actorName(header.actor)],
        [say("rests_on"), restsOn(fact)],
      ]),
      element("div.content", showText(fact)),
      exactRecord(fact),
    );
    made.id = `entry-${header.seq}`;
    return made;
  }

  const body = bodies.get(decision);
  const release = decision.header.kind === "release" ? body : null;
  const names = release && namesIn(contentOf(release.brief), contentOf);
  const options = release
    ? showOptions(release, names)
    : (body?.passed_over ?? []).map((text) => element("p.text.option", text));
  const title = release && (contentOf(release.brief)?.title ?? titleOf(byId.get(release.brief)));
  const id = decision.header.subject;
  const first = firstRecord(proof, decision.header);
  const hasOutlinedNames = release && facts.some((fact) => withheld(fact) && contentOf(fact.header.subject));
  return [
    statement.withheld.length > 0 &&
      element(
        "section.withholding",
        element("h2", say("withheld")),
        element("p", say("withheld_means", { count: statement.withheld.length, total: bodies.size })),
        pairs([[say("withheld_facts"), links(facts.filter(withheld).map(({ header }) => header.seq))]]),
        element("p", say("withheld_ask")),
      ),
    section(
      say("decided"),
      withheld(decision) ? unproven("outline_decision") : hasOutlinedNames && unproven("outline_names"),
      body ? element("p.text.decision", title ?? body.action) : erased(decision),
      release && element("p", say("released", release)),
      pairs([
        [say("decided_at"), moment(first.at)],
        [say("decided_by"), actorName(first.actor)],
        [say("recorded_again"), first === decision.header ? null : moment(decision.header.at)],
        [say("decision_id"), id],
        [say("arrangement"), release && strategyName(strategyOf(release))],
        [say("chosen_in"), release?.chosen_in && (phrase(`chosen_in_${release.chosen_in}`) ?? release.chosen_in)],
        [say("rests_on"), restsOn(decision)],
        [say("rules_passed"), body?.rules?.names?.map((name) => element("div", plain(name)))],
      ]),
      release && showPlan(release, names),
      exactRecord(decision),
    ),
    element(
      "section.unproven",
      element("p.badge", say("not_proven")),
      element("h2", say("standing")),
      element("p.standing", phrase(`standing_${statement.standing}`) ?? statement.standing),
      pairs([[say("replaced"), links(statement.replaced)]]),
      element("p", say("standing_means", { at: moment(statement.at), id })),
    ),
    body && section(say("passed_over"), options.length ? options : element("p", say("no_other"))),
    section(say("facts"), facts.map(showFact)),
    section(
      say("limits"),
      element("ul", ["limit_truth", ...(release?.chosen_in ? ["limit_choice"] : []), "limit_history", "limit_page"].map((limit) => element("li", say(limit)))),
      folded(say("technical"), element("pre", proof.notes[0]), element("pre", proof.key)),
    ),
  ];
}

/** Check the proof. Returns a function that renders the page's sections in the current language. */
async function judge(json) {
  const failed = (error) => {
    const reason = error instanceof Refusal ? error.message : "damaged";
    const cause = element("p", say(reason, { entry: error.header && entryName(error.header) }));
    return verdict("failed", cause, element("p", say("failed_means")));
  };
  const showing = (proof, heading) => () => {
    try {
      return [heading(), showProof(proof)];
    } catch (error) {
      return failed(error);
    }
  };
  let proof;
  try {
    proof = readProof(json);
    const fingerprint = await checkProof(proof);
    const means = proof.statement.withheld.length ? "verified_in_part" : "verified_means";
    return showing(proof, () =>
      verdict("verified", element("p", say(means)), showKey(fingerprint, proof.statement.throwaway_key)),
    );
  } catch (error) {
    const cannotCheck = !crypto.subtle || error.name === "NotSupportedError";
    if (!proof || !cannotCheck) return () => failed(error);
    return showing(proof, () => verdict("unchecked", element("p", say("unchecked_means"))));
  }
}

function draw(sections) {
  const switchTo = (code) => {
    const button = element("button", CATALOGUES[code].name);
    button.lang = code;
    button.addEventListener("click", () => {
      document.documentElement.lang = code;
      draw(sections);
      document.querySelector("button").focus();
    });
    return button;
  };
  const others = Object.keys(CATALOGUES).filter((code) => code !== language());
  document.title = `${say("proof_of")} · Mnemo`;
  // The whole body goes, so that no text added to the file stays beside the verdict.
  document.body.replaceChildren(
    element("main", element("header", element("h1", say("proof_of")), others.map(switchTo)), sections()),
  );
}

addEventListener("DOMContentLoaded", async () => {
  draw(await judge(document.getElementById("mnemo-proof")?.textContent));
});
// Paper has nothing to click, so the folded tables are opened for it.
addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details")) {
    if (!details.querySelector("pre")) details.open = true;
  }
});
