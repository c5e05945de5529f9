import { formatDay, t } from "../app/i18n.js";

/**
 * A session in words. Its id is an activity's, then any group, round, date or later part.
 * @param {string} id
 * @param {Record<string, any>[]} activities
 * @returns {string}
 */
export function sessionName(id, activities) {
  const [key, ...run] = id.split("/");
  const { title = key, audience } = activities.findLast((each) => each.id === key) ?? {};
  const parts = run.map((part, at) => {
    if (/^\d{4}-\d\d-\d\d$/.test(part)) return formatDay(part);
    if (at === 0 && audience === "choice") return t.values.round(part);
    return at === 0 && audience === "each_group" ? t.plan.group(part) : part;
  });
  return parts.length ? `${title} (${parts.join(", ")})` : title;
}
