import { count as counted, people, seats } from "./counts.fr.js";

export const locale = "fr-FR";

export const labelled = (label, value) => `${label} : ${value}`;

export const count = {
  people,
  seats,
  activities: counted("activité", "activités"),
  absences: counted("absence", "absences"),
  minutes: (n) => `${n} min`,
  days: counted("jour", "jours"),
  memories: counted("souvenir", "souvenirs"),
  versions: counted("version d’un fait", "versions de faits"),
  decisions: counted("plan ou décision", "plans ou décisions"),
  confirmations: counted("confirmation", "confirmations"),
  files: counted("fichier", "fichiers"),
  calendars: counted("calendrier", "calendriers"),
  events: counted("créneau pris", "créneaux pris"),
};

export const paging = {
  label: "Pages",
  previous: "Précédent",
  next: "Suivant",
  range: (first, last, total) => `${first}–${last} sur ${total}`,
};

export const errors = {
  cannotShow: "Cette page ne peut pas être affichée",
  goHome: "Revenir à l’accueil",
  reload: "Recharger la page",
  unexpected: "Une erreur est survenue. Réessayez, ou rechargez la page.",
  needsAuth:
    "Ce stockage a reçu des jetons. Relancez le serveur avec --auth, puis identifiez-vous.",
  codes: {
    Unreachable: "Le serveur ne répond pas.",
    CutOff: "Une partie de cette page n’est pas arrivée. Rechargez la page pour l’obtenir.",
    FileTooLarge: "Ce fichier est trop gros : la limite est de 10 Mo.",
    FileUnreadable: "Ce fichier est vide, ou ne peut pas être ouvert.",
    SessionEnded: "La session est terminée. Réessayez.",
    Protocol: "Le serveur a donné une réponse que cette page ne peut pas utiliser.",
    InvalidInput: "Le serveur n’a pas accepté cette demande.",
    NotFound: "Cet élément n’est pas, ou n’est plus, enregistré ici.",
    VersionConflict: "Quelqu’un l’a modifié entre-temps : rien n’a été fait. Relisez-le d’abord.",
    BookingConflict:
      "Un autre atelier vient de réserver une salle ou une personne dont ce plan a besoin.",
    ChainBroken:
      "L’historique enregistré ne correspond pas à ses empreintes. Lancez « mnemo verify ».",
    LimitExceeded: "C’est trop volumineux, ou le stockage est plein.",
    SignedOut:
      "Votre jeton n’est plus accepté : rien n’a été fait. Connectez-vous, puis réessayez.",
    Forbidden: "Votre rôle ne le permet pas.",
    Busy: "Le serveur est occupé. Réessayez dans un instant.",
    SolverUnavailable:
      "Le calcul des plans ne démarre pas. Sous Windows, installez Microsoft Visual C++ Redistributable (x64) et relancez Mnemo. Ailleurs, réinstallez Mnemo.",
    StoreUnavailable: "Le serveur ne peut pas utiliser son stockage. Vérifiez son disque.",
  },
  rules: {
    missing: () => "Remplissez ce champ.",
    blank: () => "Remplissez ce champ.",
    whole_number: ({ min, max }) => `Indiquez un nombre entier de ${min} à ${max}.`,
    too_long: ({ max }) => `Ne dépassez pas ${counted("caractère", "caractères")(max)}.`,
    too_large: ({ max }) => `Ne dépassez pas ${counted("caractère", "caractères")(max)}.`,
    not_text: () => "Retirez les caractères qui ne sont pas du texte.",
    encoding: () => "Choisissez un des encodages de la liste.",
    date: () => "Indiquez une date qui existe.",
    year: ({ min, max }) => `Écrivez l’année en entier, sur quatre chiffres, de ${min} à ${max}.`,
    time: () => "Indiquez une heure, par exemple 09:30.",
    timezone: () => "Indiquez une grande ville ou un fuseau horaire, par exemple Europe/Paris.",
    end_before_start: () => "La fin doit venir après le début.",
    skipped_time: () => "Ce jour-là, le changement d’heure supprime cet horaire.",
    repeated_time: () => "Ce jour-là, avec le changement d’heure, cet horaire existe deux fois.",
    clock_change: () => "Un changement d’heure a lieu entre le début et cet horaire.",
    url: () => "Indiquez une adresse web qui commence par https://.",
    one_of: () => "Donnez un nombre de rencontres ou une dernière date, pas les deux.",
    no_meeting: () =>
      "Il ne reste aucune rencontre. Vérifiez la dernière date et les dates sautées.",
    local_time: () => "Indiquez une date et une heure.",
    key: () => "Utilisez des lettres, des chiffres, des points ou des tirets.",
    unknown_key: () => "Cela désigne un élément que l’atelier n’a pas.",
    unknown: () => "Mnemo ne connaît pas ce champ.",
    unsupported: () => "Ce n’est pas possible ici.",
    both: () => "Donnez un effectif ou une liste, pas les deux.",
    repeated: () => "Le même élément figure deux fois.",
    cycle: () => "Des activités s’attendent l’une l’autre. Vérifiez « Vient après ».",
    overlap: () => "Un jour doit finir avant le début du suivant.",
    order: () => "Classez-les par ordre chronologique.",
    unknown_memory: () => "Le souvenir lié n’existe pas.",
    forgotten: () => "Le souvenir lié a été oublié.",
    wrong_schema: () => "Le souvenir lié est d’un autre type.",
    event_ended: () =>
      "Cet événement est terminé : ses dates ne peuvent plus changer. Créez-en un nouveau.",
    erased: () =>
      "Ce texte contient des données effacées. Annulez, et repartez de la version actuelle. Un homonyme doit avoir sa propre adresse e-mail.",
    new_source: () =>
      "Une source de ce souvenir a été révoquée. Vérifiez l’ensemble, indiquez la source qui le confirme, puis enregistrez de nouveau.",
    other: () => "Cette valeur n’est pas acceptée.",
  },
};

export const files = {
  title: "Importer un fichier",
};

export const propose = {
  it: "Proposer",
  change: "Proposer une modification",
  memory: "Proposer un souvenir",
  workshop: "Proposer un atelier",
  forgetting: "Proposer de l’oublier",
  confirming: "Proposer cette confirmation",
  apart: "Proposer ma version à part",
  over: "Proposer mes modifications sur la dernière version",
  formWill: "Ce formulaire crée une proposition. Rien ne change avant l’approbation d’un curateur.",
  assistantWill: "Ce sera une proposition, à faire approuver par un curateur.",
};

export const rules = {
  denied: (name) => `La règle « ${name} » s’y oppose.`,
  warned: (text) => `Attention : ${text}`,
  named: (name) => `Règle « ${name} »`,
  concerns: "En cause",
  checkedOn: (day) => `dernière vérification le ${day}`,
  others: (n) => `et ${n} de plus`,
  passed: "Règles respectées",
};
