"""A preview in one sentence, fit to be read aloud."""

from mnemo.core.queries.releases import full_plan_of
from mnemo.describe.spoken import Figures, Speaker
from mnemo.i18n.phrases import Language
from mnemo.model.entries.release import Release
from mnemo.planning.preview import Choice, FullChoice, Preview


def spoken_preview(
    preview: Preview,
    draft: Release | None,
    language: Language,
    *,
    is_trial: bool = False,
    is_released: bool = False,
) -> str:
    speak, brief = Speaker(language), dict(preview.inputs)
    title, mood = brief["title"], "trial_" if is_trial else ""
    if draft is None:
        labels = [each.label for each in open_options(preview)]
        if preview.status == "blocked" or not labels:
            return speak(f"{mood}blocked", title=title)
        return speak.options(f"{mood}choose", title, labels)
    if brief.get("cancelled"):
        return speak("cancelled" if is_released else f"{mood}cancelling", title=title)
    sessions = sum(not slot.is_break for slot in full_plan_of(draft).sessions)
    placed, waiting = preview.scheduled_participants, preview.waitlisted_participants
    changed = sum(change.before is not None for change in preview.changes)
    phrase = "stands" if is_released else f"{mood}ready"
    return speak.plan(phrase, title, Figures(sessions, placed, waiting, changed))


def open_options(preview: Preview) -> list[Choice | FullChoice]:
    """The options that can be chosen: those that work, and those not yet worked out."""
    return [o for o in preview.options if o.feasible or not getattr(o, "worked_out", True)]
