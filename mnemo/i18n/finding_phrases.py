"""Why a full plan does not hold, in English and in French: one phrase for each rule."""

ENGLISH = {
    "seats": "{resource} has {seats:seat|seats}; {size} are due at {session}.",
    "seats_from": "{resource} has {seats:seat|seats} from {from_at}; {size} are due at {session}.",
    "too_many": "At most {most} can take part in {session}; {size} are due.",
    "too_few": "{session} needs at least {fewest:person|people}, and has {size}.",
    "busy": "{resource} is unavailable from {from_at} to {until_at}, which affects {session}.",
    "away": "{resource} is unavailable all day, which affects {session}.",
    "taken": "{resource} is booked by {by} from {from_at} to {until_at}, which affects {session}.",
    "taken_close": "{resource} is booked by {by} from {from_at} to {until_at}, which leaves less "
    "than {minutes:minute|minutes} of changeover for {session}.",
    "people_taken": "People due at {session} are at {by} from {from_at} to {until_at}.",
    "people_taken_close": "People due at {session} are at {by} from {from_at} to {until_at}, which "
    "leaves them less than {minutes:minute|minutes} of changeover.",
    "away_elsewhere": "{resource} is unavailable from {from_at} to {until_at} according to {by}, "
    "which affects {session}.",
    "calendar": "{resource} is busy from {from_at} to {until_at} in the calendar {by}, which "
    "affects {session}.",
    "calendar_day": "{resource} is busy all day in the calendar {by}, which affects {session}.",
    "engaged": "{resource} is busy from {from_at} to {until_at} in the calendar {by}.",
    "engaged_day": "{resource} is busy all day on {date} in the calendar {by}.",
    "unread": "The calendar {by} was stored without {count:event|events} that could not be read, "
    "so it counts as busy at all times. Import its file again.",
    "closed": "{resource} is not available at the time of {session}.",
    "wrong_room": "The brief no longer allows the room planned for {session}.",
    "wrong_staff": "The brief no longer allows the staff planned for {session}.",
    "missing": "The plan has no place for {session} yet.",
    "unwanted": "The brief no longer asks for {session}.",
    "length": "The brief gives {minutes:minute|minutes} to {session}; the plan gives {planned}.",
    "late": "{session} is running {minutes:minute|minutes} late.",
    "too_early": "The planned time has passed for {session}.",
    "past": "{session} is over, and cannot change.",
    "no_such_day": "{date} is no longer a day of the event, which affects {session}.",
    "outside_day": "The day runs from {opens_at} to {closes_at}, which leaves out {session}.",
    "outside_window": "The planned time is outside the window of {session}.",
    "pin": "The plan does not follow the pin of {session}.",
    "round": "The round of {session} now starts at {starts_at}.",
    "grid": "Sessions start every {minutes:minute|minutes}, and {session} would not.",
    "order": "{other_session} must end before {session}.",
    "overlap": "{other_session} overlaps {session}.",
    "transition": "{other_session} must end {minutes:minute|minutes} before {session}.",
    "roster": "The plan does not account for everyone who attends.",
    "unplaced": "The plan has no place for {size:person|people}.",
    "audience": "The wrong people are placed in {session}.",
    "groups": "The groups have changed.",
    "apart_group": "Two people who must be kept apart are both in group {group}.",
    "apart": "Two people who must be kept apart are both in {session}.",
    "runs": "The activity of {session} may run in at most {most:round|rounds}.",
    "twice": "Someone would take the activity of {session} twice.",
    "only_tags": "{session} has someone whom it is not open to.",
    "round_places": "Round {round} has no place for {size:person|people}.",
    "cancelled": "The workshop is cancelled; a new release frees its bookings and tells everyone.",
    "resumed": "The last release cancelled the workshop, and the brief no longer does.",
    "never_free": "{resource} is never free for the {minutes:minute|minutes} of {session}.",
    "no_time": "There are not {minutes:minute|minutes} left in the time allowed for {session}.",
    "no_pin": "The pin of {session} leaves it no allowed time of {minutes:minute|minutes}.",
    "no_leader": "None of those who can lead {session} is free for it ({resources}).",
    "no_such_room": "No room allowed for {session} has the tags {tags}.",
    "no_room": "None of the rooms allowed for {session} is free for it ({resources}).",
    "round_seats": "Round {round} has {seats:place|places} for {size:person|people}.",
    "round_blocked": "Round {round} is fixed at {starts_at}, when none of its activities can run. "
    "Move the round, or free that time.",
    "booked": "{resource} is booked by {by} from {from_at} to {until_at}.",
    "absent": "{resource} is unavailable from {from_at} to {until_at} according to {by}.",
    "people_booked": "People on this roster are at {by} from {from_at} to {until_at}.",
    "begun": "The event has begun, and nothing is planned before {now_at}.",
    "few_choices": "There are {rounds:round|rounds} and only {size:activity|activities} to take.",
    "no_seating": "Not everyone can have a different activity in each round, given the sizes, the "
    "rooms and leaders, the tags and the people to keep apart.",
    "load": "{resource} would have {count:session|sessions}: {needs} minutes with changeovers, in "
    "{has} available.",
    "group_load": "Group {group} has {count:session|sessions}: {needs} minutes with changeovers, "
    "in {has} available.",
    "day_load": "Everyone has {count:session|sessions}: {needs} minutes with changeovers, in {has} "
    "available.",
    "no_fit": "No order of the sessions fits the hours, the breaks and who is available.",
    "out_of_time": "The search ran out of time before it found a plan. There may be one.",
}

FRENCH = {
    "seats": "{resource} compte {seats:place|places} ; il en faut {size} pour {session}.",
    "seats_from": "{resource} compte {seats:place|places} à partir de {from_at} ; il en faut "
    "{size} pour {session}.",
    "too_many": "{session} accueille au plus {most:personne|personnes} ; {size} sont attendues.",
    "too_few": "{session} demande au moins {fewest:personne|personnes}, et en compte {size}.",
    "busy": "{resource} est indisponible de {from_at} à {until_at}, ce qui touche {session}.",
    "away": "{resource} est indisponible toute la journée, ce qui touche {session}.",
    "taken": "{by} a réservé {resource} de {from_at} à {until_at}, ce qui touche {session}.",
    "taken_close": "{by} a réservé {resource} de {from_at} à {until_at}, ce qui laisse moins de "
    "{minutes:minute|minutes} de battement pour {session}.",
    "people_taken": "Des personnes attendues à {session} sont à {by} de {from_at} à {until_at}.",
    "people_taken_close": "Des personnes attendues à {session} sont à {by} de {from_at} à "
    "{until_at}, ce qui leur laisse moins de {minutes:minute|minutes} de battement.",
    "away_elsewhere": "{resource} est indisponible de {from_at} à {until_at} d’après {by}, ce qui "
    "touche {session}.",
    "calendar": "{resource} est indisponible de {from_at} à {until_at} d’après le calendrier {by}, "
    "ce qui touche {session}.",
    "calendar_day": "{resource} est indisponible toute la journée d’après le calendrier {by}, ce "
    "qui touche {session}.",
    "engaged": "{resource} est indisponible de {from_at} à {until_at} d’après le calendrier {by}.",
    "engaged_day": "{resource} est indisponible toute la journée du {date} d’après le calendrier "
    "{by}.",
    "unread": "Le calendrier {by} a été enregistré sans {count:événement illisible|événements "
    "illisibles} : il compte donc comme occupé en permanence. Importez à nouveau son fichier.",
    "closed": "{resource} est indisponible à l’heure de {session}.",
    "wrong_room": "La fiche n’autorise plus la salle prévue pour {session}.",
    "wrong_staff": "La fiche n’autorise plus l’encadrement prévu pour {session}.",
    "missing": "Le plan ne prévoit pas encore {session}.",
    "unwanted": "La fiche ne demande plus {session}.",
    "length": "La fiche donne {minutes:minute|minutes} à {session} ; le plan en donne {planned}.",
    "late": "{session} a {minutes:minute|minutes} de retard.",
    "too_early": "L’heure prévue est passée pour {session}.",
    "past": "{session} a eu lieu et ne peut plus changer.",
    "no_such_day": "Le {date} ne fait plus partie de l’événement, ce qui touche {session}.",
    "outside_day": "La journée va de {opens_at} à {closes_at}, ce qui exclut {session}.",
    "outside_window": "L’heure prévue sort du créneau de {session}.",
    "pin": "Le plan ne respecte pas ce qui est fixé pour {session}.",
    "round": "Le tour de {session} commence maintenant à {starts_at}.",
    "grid": "Les séances commencent par pas de {minutes:minute|minutes}, mais pas {session}.",
    "order": "{other_session} doit finir avant {session}.",
    "overlap": "{other_session} chevauche {session}.",
    "transition": "{other_session} doit finir {minutes:minute|minutes} avant {session}.",
    "roster": "Le plan ne tient pas compte de tous les inscrits.",
    "unplaced": "Le plan n’a pas de place pour {size:personne|personnes}.",
    "audience": "Les personnes placées dans {session} ne sont pas les bonnes.",
    "groups": "Les groupes ont changé.",
    "apart_group": "Deux personnes à séparer sont dans le groupe {group}.",
    "apart": "Deux personnes à séparer sont dans {session}.",
    "runs": "L’activité de {session} peut avoir lieu dans {most:tour|tours} au plus.",
    "twice": "Quelqu’un suivrait deux fois l’activité de {session}.",
    "only_tags": "{session} compte une personne qui n’y a pas accès.",
    "round_places": "Le tour {round} n’a pas de place pour {size:personne|personnes}.",
    "cancelled": "L’atelier est annulé ; une nouvelle édition libère ses réservations et prévient "
    "tout le monde.",
    "resumed": "La dernière édition annulait l’atelier, et la fiche ne l’annule plus.",
    "never_free": "{resource} n’est jamais libre {minutes:minute|minutes} pour {session}.",
    "no_time": "Il ne reste pas {minutes:minute|minutes} dans le créneau de {session}.",
    "no_pin": "Ce qui est fixé pour {session} ne lui laisse pas {minutes:minute|minutes}.",
    "no_leader": "Aucune des personnes pouvant animer {session} n’est libre ({resources}).",
    "no_such_room": "Aucune salle autorisée pour {session} n’a les étiquettes {tags}.",
    "no_room": "Aucune des salles autorisées pour {session} n’est libre ({resources}).",
    "round_seats": "Le tour {round} offre {seats:place|places} pour {size:personne|personnes}.",
    "round_blocked": "Le tour {round} est fixé à {starts_at}, et aucune de ses activités ne peut "
    "alors avoir lieu. Déplacez le tour, ou libérez ce créneau.",
    "booked": "{by} a réservé {resource} de {from_at} à {until_at}.",
    "absent": "{resource} est indisponible de {from_at} à {until_at} d’après {by}.",
    "people_booked": "Des personnes de cette liste sont à {by} de {from_at} à {until_at}.",
    "begun": "L’événement a commencé, et rien n’est planifié avant {now_at}.",
    "few_choices": "Il y a {rounds:tour|tours} et seulement {size:activité|activités} au choix.",
    "no_seating": "On ne peut pas donner à chacun une activité différente par tour, vu les "
    "effectifs, les salles, l’encadrement, les étiquettes et les personnes à séparer.",
    "load": "{resource} aurait {count:séance|séances} : {needs} minutes avec les battements, pour "
    "{has} disponibles.",
    "group_load": "Le groupe {group} a {count:séance|séances} : {needs} minutes avec les "
    "battements, pour {has} disponibles.",
    "day_load": "Il faut {needs} minutes, battements compris, pour {count:séance commune|séances "
    "communes} ; {has} sont disponibles.",
    "no_fit": "Aucun ordre des séances ne respecte les horaires, les pauses et les disponibilités.",
    "out_of_time": "La recherche a manqué de temps avant de trouver un plan. Il en existe "
    "peut-être un.",
}
