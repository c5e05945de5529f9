// What rests on a memory. For a workshop, that includes its own releases.

import { formatInstant, t } from "../app/i18n.js";
import { useLoad } from "../common/hooks.js";
import { h, useState } from "../common/preact.js";
import { call } from "../mcp/connection.js";
import { Mark, StandingChip } from "../memories/marks.js";
import { readMemory } from "../memories/memories.js";
import { decisionRow, Links, NotAll, Replaced, versionRow, WHOLE_IMPACT } from "./links.js";

/** @import { Row } from "./links.js" */
/** @import { Impact, ReachedDecision, ReachedVersion } from "./types.js" */

const MAX_ASKED = 10;

/** With nothing that rests on the memory, it draws nothing. @param {{ memoryId: string }} props */
export function Dependants({ memoryId }) {
  const [limit, setLimit] = useState(/** @type {number | undefined} */ (undefined));
  const { value } = useLoad(() => readImpact(memoryId, limit), [memoryId, limit]);
  if (!value) return null;
  const { decisions, memories, has_more, standings, states } = value;

  /** One that was replaced may be revoked too, which whoever still holds it must be told. */
  function markOfDecision(/** @type {ReachedDecision} */ decision) {
    const standing = standings.get(decision);
    const isTold = decision.current || standing === "revoked";
    return [
      standing && isTold && [h(StandingChip, { standing }), " "],
      !decision.current && h(Replaced, {}),
    ];
  }

  /** @param {ReachedDecision} decision @returns {Row} */
  const release = (decision) => ({
    ...decisionRow(decision),
    name: t.labelled(t.full.released(decision.release), t.decisions.why.release),
    mark: markOfDecision(decision),
    about: [formatInstant(decision.decided_at), decision.decision_id],
  });

  /** @param {ReachedDecision | ReachedVersion} item @returns {Row} */
  function other(item) {
    const isDecision = "decision_id" in item;
    const row = isDecision ? decisionRow(item) : versionRow(item);
    const memory = !isDecision && states.get(item);
    const mark = isDecision ? markOfDecision(item) : memory ? h(Mark, { memory }) : row.mark;
    const used = item.based_on.find(({ memory_id }) => memory_id === memoryId);
    return { ...row, mark, about: [...row.about, used && t.decisions.onVersion(used.version)] };
  }

  const own = decisions.filter(({ memory_id }) => memory_id === memoryId);
  const others = [...decisions.filter(({ memory_id }) => memory_id !== memoryId), ...memories];
  return [
    h(Links, { id: "releases", title: t.decisions.releases, rows: own.map(release) }),
    h(Links, { id: "resting", title: t.decisions.resting, rows: others.map(other) }),
    has_more && h(NotAll, { onShowAll: () => setLimit(WHOLE_IMPACT) }),
  ];
}

/**
 * `impact` says only whether each item was replaced, so the latest are asked how they stand.
 * @param {string} memory_id
 * @param {number} [limit]
 */
async function readImpact(memory_id, limit) {
  /** @type {Impact} */
  const impact = await call("impact", { memory_id, limit });
  const { decisions, memories } = impact;
  const [standings, states] = await Promise.all([
    answersFor([...latest(decisions, true), ...latest(decisions, false)], standingOf),
    answersFor(latest(memories, true), ({ memory_id }) => readMemory({ memory_id })),
  ]);
  return { ...impact, standings, states };
}

/** @template {{ current: boolean }} T @param {T[]} items @param {boolean} isCurrent */
const latest = (items, isCurrent) =>
  items.filter(({ current }) => current === isCurrent).slice(-MAX_ASKED);

/** @param {ReachedDecision} decision @returns {Promise<string>} */
const standingOf = async ({ decision_id }) => (await call("explain", { decision_id })).standing;

/** @template T, Answer @param {T[]} items @param {(item: T) => Promise<Answer>} ask */
async function answersFor(items, ask) {
  const answers = await Promise.all(items.map(ask));
  return new Map(items.map((item, index) => [item, answers[index]]));
}
