"""Why a decision no longer stands as it did, in English and in French."""

ENGLISH = {
    "source_revoked": "It rests on the source {source}, which was revoked on {date}: {reason}",
    "erased_source_revoked": "It rests on a source that was revoked on {date}.",
    "fact_forgotten": "{title} has been forgotten.",
    "fact_erased": "Version {version} of {title} has been erased.",
    "plan_replaced": "A later release ({decision_id}) has replaced it.",
    "decision_erased": "What was decided has been erased.",
    "plans_not_shown": "{count:more plan is|more plans are} not shown; those that need attention "
    "come first.",
    "verdict_current": "This decision is current: nothing that it rests on has changed.",
    "verdict_outdated": "Something that this decision rests on has changed since.",
    "verdict_broken": "This plan no longer holds. Do not use it.",
    "verdict_revoked": "This decision rests on a revoked source. Do not rely on it.",
    "verdict_superseded": "This plan has been replaced. Use the latest release.",
    "verdict_finished": "This event is over or was cancelled.",
}

FRENCH = {
    "source_revoked": "La source {source} a été révoquée le {date} : {reason}",
    "erased_source_revoked": "Une de ses sources a été révoquée le {date}.",
    "fact_forgotten": "{title} : ce souvenir a été oublié.",
    "fact_erased": "La version {version} de {title} a été effacée.",
    "plan_replaced": "Une édition ultérieure ({decision_id}) l’a remplacé.",
    "decision_erased": "Le contenu de la décision a été effacé.",
    "plans_not_shown": "{count:autre plan n’est pas affiché|autres plans ne sont pas affichés} ; "
    "ceux qui demandent une action viennent en premier.",
    "verdict_current": "Cette décision est à jour : aucun des faits qui la fondent n’a changé.",
    "verdict_outdated": "Un des faits qui fondent cette décision a changé depuis.",
    "verdict_broken": "Ce plan ne tient plus. Ne l’utilisez pas.",
    "verdict_revoked": "Cette décision repose sur une source révoquée. Ne vous y fiez pas.",
    "verdict_superseded": "Ce plan a été remplacé. Utilisez la dernière édition.",
    "verdict_finished": "Cet événement est terminé ou a été annulé.",
}
