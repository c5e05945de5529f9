import { count } from "../common/counts.fr.js";

export const confirming = {
  start: "Confirmer",
  about: (title) => `Vous avez vérifié que « ${title} » reste exact. Son texte ne change pas.`,
  how: "Comment avez-vous vérifié ?",
  ways: {
    call: "Par téléphone",
    email: "Par courriel",
    visit: "Sur place",
    document: "Dans un document",
  },
  who: "Auprès de qui, ou bien où ?",
  hint: "Par exemple « le gardien » ou « contrat 2027 ».",
  submit: "C’est toujours exact",
  done: "C’est confirmé.",
  needsAnother: "Pour être recoupé, il lui faut un autre type de source.",
};

export const distinguishing = {
  start: "Deux choses différentes",
  about: "Les deux sont gardés tels quels. La paire quitte cette liste tant qu’aucun ne change.",
  submit: "Écarter la paire",
  done: "La paire est écartée.",
  proposed: "Les deux textes restent. La paire ne serait plus à revoir tant qu’aucun ne change.",
  recorded: (when) => `Distingué d’un souvenir semblable le ${when}`,
};

export const review = {
  title: "À revoir",
  about: "Les notes qui se contredisent, se répètent ou ont vieilli. Rien ne change sans vous.",
  working: "Comparaison des souvenirs…",
  checked: (n) => `${count("souvenir comparé", "souvenirs comparés")(n)}.`,
  putAside: (n) => `${count("paire écartée", "paires écartées")(n)}.`,
  nothing: "Je n’ai trouvé ni contradiction, ni doublon, ni fait à vérifier.",
  empty: "Rien à revoir.",
  limits:
    "La comparaison se fie aux mots : elle peut manquer une contradiction, ou en voir à tort.",
  lists: { contradictions: "Contradictions", duplicates: "Doublons", stale: "À vérifier" },
  advice: {
    contradictions:
      "Corrigez ou oubliez celui qui est faux. Si les deux sont justes, écartez la paire.",
    duplicates: "Oubliez-en un, pour qu’une correction ne puisse pas manquer l’autre.",
    stale: "Vérifiez chacun, puis confirmez-le ou corrigez-le.",
  },
  counts: {
    contradictions: count("contradiction", "contradictions"),
    duplicates: count("doublon", "doublons"),
    stale: count("fait à vérifier", "faits à vérifier"),
  },
  differs: {
    number: "Les nombres diffèrent",
    date: "Les dates diffèrent",
    time: "Les heures diffèrent",
    place: "Les lieux diffèrent",
    negation: "L’un nie l’autre",
    field: "Une valeur diffère",
  },
  same: "Les deux disent la même chose",
  lostTo: (title) => `Contredit par « ${title} »`,
  copyOf: (title) => `Doublon de « ${title} »`,
  older: "Le plus ancien",
  newer: "Le plus récent",
  forgotten: (title) => `« ${title} » est oublié. Son historique reste.`,
  open: "Ouvrir la liste à revoir",
};

export const saved = {
  duplicate: "Cela semble répéter un autre souvenir :",
  contradiction: "Cela semble contredire un autre souvenir :",
  bothKept: "Les deux sont gardés tant que vous n’en corrigez ou n’en oubliez pas un.",
  secrets: {
    api_key: "une clé d’API",
    token: "un jeton",
    private_key: "une clé privée",
    password: "un mot de passe",
  },
  redacted: (secrets) =>
    `Ce qui ressemblait à ${secrets} a été remplacé par un repère, et n’est pas enregistré.`,
};
