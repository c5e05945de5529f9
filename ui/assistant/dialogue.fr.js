import { count, minutes, people, sessions } from "../common/counts.fr.js";

export const assistant = {
  help: "Je peux préparer un atelier, changer ses participants, ses places ou ses horaires, faire des groupes ou une liste d’attente, et télécharger son plan. Dites-moi qui est absent, et je propose des solutions. Je peux aussi retenir un fait, répondre d’après vos notes, les vérifier, en oublier une et dire ce qui a changé. Demandez-moi d’importer un fichier, de télécharger le PDF ou d’expliquer un plan.",
  pointers: {
    import:
      "Déposez le fichier sur cette page, choisissez-le ou collez ses cellules. Vous verrez un aperçu avant tout enregistrement.",
    personal:
      "Dans le plan, sous « Fichiers à distribuer », choisissez le destinataire, puis un format. Le PDF pour tout le monde contient aussi le programme de chacun.",
    why: (release) => `Voici sur quoi repose l’édition ${release}, avec sa preuve à télécharger.`,
    notReleased:
      "Ce plan n’a pas encore été édité. Téléchargez-le, et je pourrai vous montrer pourquoi il a été retenu.",
    verify:
      "Saisissez l’identifiant de décision imprimé sur le plan : Mnemo vous dira s’il est toujours à jour.",
    distrust:
      "Saisissez la source sous « Suivre une source ». Vous verrez tout ce qui en dépend avant de la révoquer.",
  },
  notUnderstood: "Je n’ai pas compris, et je n’ai donc rien modifié.",
  nothingAsked: "Je n’ai pas de question en attente. Que voulez-vous faire ?",
  yes: "Oui",
  no: "Non",
  leftAlone: "D’accord, je n’ai rien modifié.",
  whichOne: "Duquel parlez-vous ?",
  andOthers: "Il y en a d’autres : dites une partie du titre.",
  workshops: (n) => `Vous avez ${count("atelier", "ateliers")(n)}.`,
  noWorkshop: "Il n’y a pas encore d’atelier. Dites « prépare un atelier » pour commencer.",
  noSuchWorkshop: (about) => `Je ne connais pas d’atelier « ${about} ».`,
  formOpened: "Voici le formulaire de votre atelier.",
  askNew: (title) =>
    `J’ouvre le formulaire d’un nouvel atelier, « ${title} », avec ce que vous avez dit ?`,
  askExample: (title, summary) => `J’enregistre l’exemple « ${title} » ? Il a lieu le ${summary}.`,
  fromTo: ({ label, before, after }) => `${label.toLowerCase()} de ${before} à ${after}`,
  askChange: (title, version, changes) =>
    `Dans « ${title} », version ${version}, je change : ${changes}. Vous confirmez ?`,
  alreadySo: (title) => `« ${title} » l’indique déjà. Je n’ai rien modifié.`,
  changed: (version, hadPlan) =>
    `Enregistré en version ${version}.${hadPlan ? " L’ancien plan est obsolète." : ""}`,
  session: (s) => `${people(s.participants)} de ${s.start} à ${s.end}`,
  moreSessions: count("autre séance", "autres séances"),
  ready: (title, sessions, waiting) =>
    `Le plan de « ${title} » est prêt : ${sessions}${waiting ? `, avec ${people(waiting)} en liste d’attente` : ""}.`,
  blocked: (title) => `Aucun plan n’est possible pour « ${title} ».`,
  cost: (o) =>
    `${count("personne placée", "personnes placées")(o.planned_participants)}, ${o.waitlisted_participants} en attente, ${minutes(o.required_minutes)}.`,
  impossible: "impossible.",
  outsideTheDay: "Un atelier doit commencer et finir le même jour. Je n’ai rien modifié.",
  cannotDo: "Ce n’est pas possible.",
  yourChoice: "Que choisissez-vous ?",
  nothingToDownload: "Il n’y a pas encore de plan à télécharger.",
  planChanged: "Le plan a changé depuis ma question : je n’ai rien édité.",
  askReprint: (title) => `Le plan de « ${title} » est déjà édité. Je le télécharge ?`,
  askDownload: (title, version) =>
    `J’édite le plan de « ${title} », version ${version}, et je le télécharge ?`,
  downloaded: (release, filename) =>
    `Les faits sont à jour. L’édition ${release} est dans ${filename}.`,
  isSick: (name) => `${name} est malade`,
  nobodyCalled: (name) =>
    `Je ne connais personne du nom de « ${name} » dans vos ateliers : je n’ai rien modifié.`,
  whichDay: "Quel jour ?",
  everyDay: "Tous les jours",
  notTomorrow: (title) => `« ${title} » n’a pas lieu demain. Je n’ai rien modifié.`,
  askAbsent: (title, version, name, when) =>
    `Dans « ${title} », version ${version}, dois-je noter une absence pour ${name} le ${when} ?`,
  askCancelPlace: (title, version, name) =>
    `Dans « ${title} », version ${version}, dois-je annuler, pour tout l’atelier, la place réservée pour ${name} ?`,
  notOffered: "Cela ne fait pas partie des choix proposés ici.",
  useTheForm: (title) =>
    `« ${title} » a ses propres salles, jours et activités : ce changement passe par le formulaire. Dois-je l’ouvrir ?`,
  sessionsUntil: (n, end) => `${sessions(n)}${end ? `, jusqu’à ${end}` : ""}`,
  toTell: (changed, notices) =>
    `Il modifie ${sessions(changed)}, avec ${count("message", "messages")(notices)} à transmettre.`,
  askRemember: (text) => `J’enregistre « ${text} » comme nouveau souvenir ?`,
  remembered: (title) => `Enregistré sous le titre « ${title} ».`,
  untitled: "Note",
  nothingAbout: (query) => `Je n’ai rien d’enregistré sur « ${query} ».`,
  askForget: (title, text) => `J’oublie « ${title} » ? Il dit : ${text}`,
  forgetReason: "Demandé à l’assistant de la page",
  forgotten: (title) => `J’ai oublié « ${title} ». Son historique reste dans Souvenirs.`,
  neverChanged: (title) => `« ${title} » n’a pas changé depuis son enregistrement.`,
  lastChange: (title, version, when, what) =>
    `« ${title} » est passé en version ${version} le ${when} : ${what}.`,
  nowSays: (text) => `il dit maintenant « ${text} »`,
  wasForgotten: (reason) => `il a été oublié (${reason})`,
  sameFacts: "les faits sont les mêmes",
};

export const answers = {
  found: "Voici ce que j’ai :",
  disputed: "Mes notes se contredisent sur ce point : vérifiez avant de vous y fier.",
  before: (version) => `La version ${version} disait`,
  added: (version) => `Ajouté en version ${version}`,
  contradictedBy: "Contredit par :",
  nothingSure: (query) => `Je n’ai rien qui réponde clairement à « ${query} ».`,
  weaker: "Ces notes sont les plus proches, mais peut-être hors sujet :",
  wordsOnly: "Ici, je cherche par mots : essayez-en d’autres, ou l’autre langue.",
  toReview: (counts) =>
    `J’ai trouvé ${counts}. Tout est dans la liste à revoir ; je n’ai rien changé.`,
};
