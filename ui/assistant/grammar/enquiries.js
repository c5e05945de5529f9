// @ts-nocheck
// Asking for the review, and any other question, which is put to the notes as it was said.

import { ahead } from "./sentence.js";

export const englishEnquiries = {
  someNotes: "[all] [<the>|your] (notes|memories|facts)",
  flaws: "contradictions?|conflicts?|duplicates?|(stale|old|outdated) (notes|memories|facts)",
  someFlaws: "[any|the] <flaws> [(and|or) <flaws>] [in <someNotes>]",
  dueACheck: "needs? (checking|reviewing|a check) | due a check | out of date | to (check|review)",
  review: `
    (review|check|tidy [up]|clean up|go through) <someNotes> [for <someFlaws>]
    [<show>|open|start|do] [the|a] review [list]
    [<show>|find|(look|check) for|(is|are) there|do <we> have] <someFlaws>
    (what|[is [there]] anything|which (notes|memories|facts)) [is|s|are] <dueACheck>
    what (should|do) <we> [need to] (check|review)
    (do|does) (<someNotes>|anything) (conflict|disagree|contradict each other)`,
  questionStart: `
    what !(if|a|an) | where|when|who|whose|which|why|how
    (is|are|does|did|has|was|were|will) !(you|not) | (do|have) (<we>|they|the)`,
  question: "[<openings>] !!<questionStart> <text>",
};

export const frenchEnquiries = {
  someNotes: "[tous|toutes] (<the>|tes) (notes|souvenirs|faits)",
  flaws: "contradictions?|conflits?|doublons?|incoherences?",
  someFlaws: "[<the>|des] <flaws> [(et|ou) [<the>|des] <flaws>] [dans <someNotes>]",
  review: `
    (verifi*|control*|revois|revoir|relis|relire|trie|range|pass* en revue) <someNotes>
    pass* <someNotes> en revue | (fais|faire) le (tri|menage) [dans <someNotes>]
    [(ouvre|montre|affiche) [moi]] (la revue|[la liste|ce qui est] a revoir)
    [(cherch*|trouve|montre|affiche) [moi]|[est ce qu] [il] y a [t il]] <someFlaws>
    (que (faut il|dois je)|qu est ce qu il faut|qu est ce (qui est|qu il y a) a) (verifier|revoir)`,
  // Speech often leaves the asking word where the answer would be: "il arrive à quelle heure ?"
  asksFurtherOn: ahead(
    /^(?=.*\?).*?(?:\s(?:où|quand|combien|comment|quoi|qui|quel(?:le)?s?)|-(?:ils?|elles?|on))(?!\p{L})/isu,
  ),
  questionStart: `
    [a|de|d|pour|avec|chez|dans|jusqu a|depuis|en] (<asks>|quels?|quoi|pourquoi)
    [qu] est ce (<que>|qui) | c est (quoi|<asks>) | [il] y a t il`,
  question: "[<openings>] !si (!!<questionStart>|<asksFurtherOn>) <text>",
};
