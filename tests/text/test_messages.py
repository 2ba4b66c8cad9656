"""Every message can be translated: it is whole, it is found, and its values are those it names."""

import ast
import re
from io import BytesIO
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import messages
from game.text.puzzles.names import LINE_FORMS

ROOT = Path(__file__).parents[2]
MESSAGE_ARGUMENTS = {
    "say": slice(1),
    "translatable": slice(1),
    "translatable_as": slice(1, 2),
    "say_count": slice(2),
}
MARKERS = {"translatable", "translatable_as"}


def sources(package):
    paths = sorted((ROOT / package).rglob("*.py"))
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes()) for path in paths}


def calls(tree, names=MESSAGE_ARGUMENTS):
    every = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in every if isinstance(call.func, ast.Name) and call.func.id in names]


def message_arguments(call):
    return call.args[MESSAGE_ARGUMENTS[call.func.id]]


def literals(argument):
    """Itself, or those that it chooses between with `translatable`."""
    nodes = [argument, *(call.args[-1] for call in calls(argument, MARKERS))]
    return [node.value for node in nodes if isinstance(node, ast.Constant)]


def is_glued(argument):
    if isinstance(argument, ast.IfExp):
        choices = (argument.body, argument.orelse)
        return any(isinstance(choice, ast.Constant) or is_glued(choice) for choice in choices)
    if isinstance(argument, ast.Call) and isinstance(argument.func, ast.Attribute):
        return argument.func.attr in ("format", "join", "capitalize", "lower", "title")
    return isinstance(argument, ast.JoinedStr | ast.BinOp)


def names_given_by(keyword):
    is_place = keyword.arg is None and calls(keyword.value, {"place_of"})
    return ("row", "column") if is_place else (keyword.arg,)


def faults(tree):
    for call in calls(tree):
        if any(map(is_glued, message_arguments(call))):
            yield call.lineno, "is not one whole message"
        passed = {name for keyword in call.keywords for name in names_given_by(keyword)}
        if call.func.id in MARKERS or None in passed:
            continue
        optional = {"count"} if call.func.id == "say_count" else set()
        for text in (text for argument in message_arguments(call) for text in literals(argument)):
            fields = [field for field in Formatter().parse(text) if field[1] is not None]
            if {name for _, name, _, _ in fields} - optional != passed:
                yield call.lineno, "names other values than it is given"
            if any(form not in LINE_FORMS or conversion for _, _, form, conversion in fields):
                yield call.lineno, "formats a value itself"


def english(tree):
    """Text with a capitalised word, or with three words in a row, that is not a docstring."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant))
    texts = (node.value for node in constants if node not in docstrings)
    prose = re.compile(r"^[A-Z][a-z]+ [a-z]+|[a-z]{2,} [a-z]+ [a-z]{2,}")
    return [text for text in texts if isinstance(text, str) and prose.search(text)]


@pytest.fixture(scope="module")
def game_sources():
    return sources("game")


def test_every_message_is_whole_and_is_given_the_values_that_it_names(game_sources):
    found = [(name, *fault) for name, tree in game_sources.items() for fault in faults(tree)]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        'say(f"Level {n}")',
        'say("Level " + n)',
        'say("Level {}".format(n))',
        'say("On" if on else "Off")',
        'translatable(f"Level {n}")',
        'say("Level {number}")',
        'say("Level {number}", number=1, pack=2)',
        'say("Level {number:,}", number=1)',
        'say("Row {row}", **place_of(puzzle, cell))',
        'say(translatable("{a}") if on else translatable("{b}"), a=1)',
        'say_count("{count} {thing}", "{count} {things}", 2, thing=1)',
    ],
)
def test_the_check_finds_a_bad_message(source):
    assert list(faults(ast.parse(source)))


def test_the_engine_holds_no_english():
    assert len(english(ast.parse('a = f"No {kind} turned up in time"; b = "Zero line"'))) == 2
    found = {name: english(tree) for name, tree in sources("engine").items()}
    assert {name: texts for name, texts in found.items() if texts} == {}


def test_the_template_holds_every_message_and_names_nobody(game_sources):
    written = messages.as_po(messages.template())
    extracted = set()
    for message in read_po(BytesIO(written)):
        if message.locations:
            extracted.update(message.id if message.pluralizable else [message.id])
    arguments = [
        a for tree in game_sources.values() for c in calls(tree) for a in message_arguments(c)
    ]
    assert extracted == {text for argument in arguments for text in literals(argument)}
    assert not re.search(rb"@|FULL NAME|\.py:\d", written)
