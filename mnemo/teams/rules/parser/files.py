"""Reading a set of rule files. All are good, or none is taken."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import cast, get_args

from mnemo.common.validation import quote, suggest
from mnemo.core.rules.fields import Field
from mnemo.core.rules.operators import as_number
from mnemo.i18n.phrases import LANGUAGES
from mnemo.model.entries.rules import Action, ActionType, Rule, RuleSet, When
from mnemo.teams.rules.parser.conditions import Read, read_condition, require_possible
from mnemo.teams.rules.parser.nodes import Node, as_a_word, documents, line_error

MAX_RULES = 200
_MAX_PARTS = 20
_MAX_NAME = 100
_MAX_HOOK_NAME = 40
_OF_A_WEBHOOK = ("to", "when", "language")
_HOOK_NAME = re.compile(rf"[a-z0-9_]{{1,{_MAX_HOOK_NAME}}}(?<!secret)")
_EVERY_TOOL = ("*", "all", "any")
_COMMANDS = {"trust": "confirm", "import": "import_file", "export": "export_workshop"}
_INSTEAD = {
    "prepare_workshop": " A rule on export_workshop also warns in the preview.",
    "review_proposal": " An approval meets the rules of the tool that made the proposal.",
}


@dataclass(frozen=True)
class Vocabulary:
    fields: dict[str, Field]
    governed: tuple[str, ...]
    ungoverned: Collection[str]
    """Tools that exist, and that no rule can reach."""
    json_names: Collection[str]
    """The fields of Mnemo's own schemas."""


@dataclass
class RuleReader:
    vocabulary: Vocabulary
    warnings: list[str] = field(default_factory=list)
    """What is allowed, and may not be what its author meant."""

    def read(self, files: Mapping[str, bytes]) -> RuleSet:
        found: dict[str, tuple[Rule, Node]] = {}
        for node in (node for file, data in files.items() for node in _rules_in(file, data)):
            rule = self._rule(node)
            if (key := rule.name.casefold()) in found:
                raise node.error(f"the rule at {found[key][1].where} has the same name.")
            if len(found) == MAX_RULES:
                raise node.error(f"there are more than {MAX_RULES} rules.")
            found[key] = rule, node
        rules = (rule for rule, _ in found.values())
        return RuleSet(rules=tuple(sorted(rules, key=lambda rule: (-rule.priority, rule.name))))

    def _rule(self, node: Node) -> Rule:
        keys = node.keys(("name", "triggers", "actions"), ("description", "priority", "conditions"))
        triggers = keys["triggers"].keys(("tools",))["tools"].items("the tool", _MAX_PARTS)
        named = set(map(self._tool, triggers))
        written = keys.get("conditions")
        listed = written.items("the condition", _MAX_PARTS) if written and written.raw.value else []
        conditions = [read_condition(each, self.vocabulary.fields) for each in listed]
        require_possible(conditions)
        for each in conditions:
            self._warn_of_unknown_names(each)
        return Rule(
            name=_name(keys["name"]),
            description=_sentence(keys.get("description")),
            priority=_priority(keys["priority"]) if "priority" in keys else 0,
            tools=self._tools(named, conditions),
            conditions=tuple(each.condition for each in conditions),
            actions=tuple(map(_action, keys["actions"].items("the action", _MAX_PARTS))),
        )

    def _tools(self, named: set[str], conditions: list[Read]) -> tuple[str, ...]:
        """The tools that a rule names, less any whose calls lack a field that it asks about."""
        tools = [tool for tool in self.vocabulary.governed if "*" in named or tool in named]
        for condition, asked, line in conditions:
            lacking = [tool for tool in tools if tool not in asked.tools]
            said = f"{condition.field} is no field of {', '.join(lacking)}"
            if lacking == tools:
                raise line.error(
                    f"{said}, so the rule would never fire. It is one of {', '.join(asked.tools)}."
                )
            if named.intersection(lacking):
                self.warnings.append(f"{line.where}: {said}, so there the rule never fires.")
            tools = [tool for tool in tools if tool in asked.tools]
        return tuple(tools)

    def _tool(self, node: Node) -> str:
        if (name := as_a_word(node.text())) in _EVERY_TOOL:
            return "*"
        if name in self.vocabulary.ungoverned:
            raise node.error(
                f"rules cannot govern {name}; they govern {', '.join(self.vocabulary.governed)}."
                + _INSTEAD.get(name, "")
            )
        return node.one_of(self.vocabulary.governed, "tool", _COMMANDS)

    def _warn_of_unknown_names(self, read: Read) -> None:
        """Warn of a likely typo in a field's name. It is no error: a memory's JSON may have any."""
        condition, known = read.condition, self.vocabulary.json_names
        is_naming = condition.field == "change.field" and condition.operator.endswith("equals")
        for name in (
            map(str, condition.values) if is_naming else condition.field.split(".")[2:][-1:]
        ):
            if name not in known and (nearest := suggest(name, known)):
                warning = f"none of Mnemo's schemas has a field {quote(name)}{nearest}."
                self.warnings.append(f"{read.node.where}: {warning}")


def _rules_in(file: str, data: bytes) -> Iterator[Node]:
    found = documents(file, data)
    if not found:
        raise line_error(
            file, 1, "the file has no rule. To do without it, take it out of the folder."
        )
    for document in found:
        yield from document.items("the rule", MAX_RULES)


def _name(node: Node) -> str:
    if len(name := _sentence(node)) > _MAX_NAME:
        raise node.error(f"the name is too long; expected at most {_MAX_NAME} characters.")
    return name


def _sentence(node: Node | None) -> str:
    return " ".join(node.text().split()) if node and node.raw.value != "" else ""


def _priority(node: Node) -> int:
    number = as_number(node.text())
    if not isinstance(number, int) or abs(number) > 1_000_000:
        raise node.error(
            f"priority is {quote(node.text())}; expected a whole number up to a million. The "
            "highest goes first."
        )
    return number


def _action(node: Node) -> Action:
    keys = node.keys(("type",), ("message", *_OF_A_WEBHOOK)) if node.is_mapping else {"type": node}
    kind = cast(ActionType, keys["type"].one_of(get_args(ActionType), "action"))
    action = Action(type=kind, message=_sentence(keys.get("message")))
    if kind == "webhook":
        return action.model_copy(update=_webhook(node, keys))
    if strays := [name for name in _OF_A_WEBHOOK if name in keys]:
        raise keys[strays[0]].error(f"only a webhook has the key {strays[0]}.")
    return action


def _webhook(node: Node, keys: dict[str, Node]) -> dict[str, str]:
    # What was written is not quoted: a URL here would hold a secret.
    if "to" not in keys or not _HOOK_NAME.fullmatch(name := as_a_word(keys["to"].text())):
        raise keys.get("to", node).error(
            f"a webhook needs `to`: a name of up to {_MAX_HOOK_NAME} letters, digits or "
            "underscores, never a URL. With `to: team`, the address is in MNEMO_WEBHOOK_TEAM."
        )
    choices = {"when": get_args(When), "language": LANGUAGES}
    given = {key: keys[key].one_of(known, key) for key, known in choices.items() if key in keys}
    return {"to": name, **given}
