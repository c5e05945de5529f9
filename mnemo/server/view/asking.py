"""`ask`: putting a preview's options to the organiser in the host's own form, by elicitation.

Whatever goes wrong with the form, the reply is the preview, which still `needs_decision`.
"""

import hashlib
import json
from collections.abc import Awaitable, Callable
from typing import Any, get_args

import anyio
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.types.version import MODERN_PROTOCOL_VERSIONS
from pydantic import ValidationError

from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.release import ChosenIn

Json = dict[str, Any]
Context = ServerRequestContext[Any, Any]
Prepare = Callable[[Json, ChosenIn | None], Awaitable[Json]]

# Some hosts declare forms and show none, and many give up on a call after a minute.
ANSWER_SECONDS = 50
_MAX_REASONS = 3
_FIELD = "strategy"
_MARK = "mnemo/chosen_in"

# What the reply's `asked` tells the model.
_CHOSE = "The organiser chose this option in the form."
_NO_FORM = "This host shows no form: ask the organiser yourself."
_NO_ANSWER = "The organiser chose nothing in the form. Do not choose for them."
_CHANGED = "The facts changed while the form was open, so its answer was not used."
_NOTHING = "No form was shown: it comes only with `needs_decision`, without `what_if`."


def marked_in(params: types.CallToolRequestParams) -> ChosenIn | None:
    """The page and the view mark their calls in `_meta`, which a model does not write."""
    mark: Any = (params.meta or {}).get(_MARK)
    return mark if mark in get_args(ChosenIn) and mark != "elicitation" else None


async def ask(
    ctx: Context, params: types.CallToolRequestParams, arguments: Json, prepare: Prepare
) -> Json | types.InputRequiredResult:
    """Return the plan of the option that the organiser picks, or else the preview.

    In the sessionless protocol the form is a result, and the call comes again with its answer.
    """
    preview = await prepare(arguments, None)
    if preview["status"] != "needs_decision" or arguments.get("what_if"):
        return preview | {"asked": _CHANGED if params.input_responses else _NOTHING}
    if not _shows_forms(ctx):
        return preview | {"asked": _NO_FORM}
    form = _form(preview, Phrasebook(arguments.get("language") or "en", "form"))
    if ctx.protocol_version not in MODERN_PROTOCOL_VERSIONS:
        answer: object = await _answer_to(form, ctx)
    elif params.input_responses is None:
        # The state needs no seal: a client that would forge it could as well forge the answer.
        return types.InputRequiredResult(
            input_requests={_FIELD: types.ElicitRequest(params=form)},
            request_state=_footing(preview),
        )
    elif params.request_state != _footing(preview):
        return preview | {"asked": _CHANGED}
    else:
        answer = params.input_responses.get(_FIELD)

    strategy = _picked(answer)
    if strategy not in [option["strategy"] for option in _open_options(preview)]:
        return preview | {"asked": _NO_ANSWER}
    plan = await prepare(arguments | {"strategy": strategy}, "elicitation")
    if _footing(plan) != _footing(preview):
        return await prepare(arguments, None) | {"asked": _CHANGED}
    return plan | {"asked": _CHOSE}


def _shows_forms(ctx: Context) -> bool:
    capabilities = ctx.session.client_capabilities
    if capabilities is None or (modes := capabilities.elicitation) is None:
        return False
    can_reach = ctx.protocol_version in MODERN_PROTOCOL_VERSIONS or ctx.session.can_send_request
    return can_reach and (modes.form is not None or modes.url is None)


async def _answer_to(form: types.ElicitRequestFormParams, ctx: Context) -> object:
    with anyio.move_on_after(ANSWER_SECONDS):
        try:
            return await ctx.session.elicit_form(
                form.message, form.requested_schema, ctx.request_id
            )
        except (MCPError, ValidationError):
            return None
    return None


def _picked(answer: object) -> object:
    is_accepted = isinstance(answer, types.ElicitResult) and answer.action == "accept"
    return (getattr(answer, "content", None) or {}).get(_FIELD) if is_accepted else None


def _open_options(preview: Json) -> list[Json]:
    return [o for o in preview["options"] if o["feasible"] or not o.get("worked_out", True)]


def _footing(preview: Json) -> str:
    """A digest of what the options rest on: the versions of the facts, and the last release."""
    released = (preview["last_release"] or {}).get("decision_id")
    return hashlib.sha256(json.dumps([preview["basis"], released]).encode()).hexdigest()


def _form(preview: Json, say: Phrasebook) -> types.ElicitRequestFormParams:
    # The last reason only says that the organiser must choose.
    reasons = (preview["reasons"][:-1] or preview["reasons"])[:_MAX_REASONS]
    choices = [
        {"const": option["strategy"], "title": _with_costs(option, say)}
        for option in _open_options(preview)
    ]
    field = {"type": "string", "title": say("question"), "oneOf": choices}
    return types.ElicitRequestFormParams(
        message=" ".join([say("needs_decision", title=preview["inputs"]["title"]), *reasons]),
        requested_schema={"type": "object", "properties": {_FIELD: field}, "required": [_FIELD]},
    )


def _with_costs(option: Json, say: Phrasebook) -> str:
    is_simple = "proven" not in option
    counts = {
        "sessions": is_simple and option["required_sessions"],
        "changed": option.get("sessions_changed"),
        "affected": option.get("people_affected"),
        "extra": option.get("extra_minutes"),
        "trimmed": option.get("trimmed_minutes"),
        "dropped": len(option.get("dropped", ())),
        "cancelled": len(option.get("cancelled", ())),
        "waiting": option["waitlisted_participants"],
    }
    costs = ", ".join(say(name, count=count) for name, count in counts.items() if count)
    return f"{option['label']} ({costs})" if costs else str(option["label"])
