import ast
import re
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from bot import markup
from bot.commands.registry import COMMANDS, NAMED
from bot.locales import LANGUAGES, translator
from bot.views.guide import TOPICS
from bot.views.refusals import PLAIN_ERRORS, explain
from bot.views.settings import CHOICES
from bot.views.standings import PERIODS
from core.cards import CARDS
from core.errors import CellsFull, FreeCellError
from core.moves import Place
from core.notation.vocabulary import Word

ROOT = Path(__file__).parents[2]
SOURCE = [
    node
    for folder in ("bot", "renderers")
    for path in (ROOT / folder).rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]


def variables(node):
    if isinstance(node, ftl.VariableReference):
        return {node.id.name}
    children = vars(node).values() if isinstance(node, ftl.BaseNode) else node
    return set().union(*(variables(c) for c in children if isinstance(c, ftl.BaseNode | list)))


def messages(language):
    source = (ROOT / "bot" / "locales" / f"{language}.ftl").read_text(encoding="utf-8")
    body = FluentParser().parse(markup.from_source(source)).body
    assert "**" not in re.sub("(?m)^#.*", "", markup.from_source(source))
    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    found = [(m.id.name, variables(m.value)) for m in body if isinstance(m, ftl.Message)]
    assert len(found) == len(dict(found))
    return dict(found)


ENGLISH = messages("en")


#: Each use of a message in the page's script, with the names of the values that it is given.
PAGE_WORDS = [
    (f"page-{name}", set(re.findall(r"(?:^|,)\s*(\w+)", re.sub(r"\(.*?\)", "", values))))
    for path in (ROOT / "bot/adapters/web/static/js").rglob("*.js")
    for name, values in re.findall(r'\bword\("(.+?)"(?:, \{([^}]*)\})?\)', path.read_text("utf-8"))
]


def calls(*names):
    for node in SOURCE:
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in names:
            yield node


def built_names():
    """The messages whose ids are put together from a table."""
    words = {*CHOICES, *PERIODS}.union(*CHOICES.values()) - set(LANGUAGES)
    for call in calls("meaning", "read_words"):
        words |= {n.value for n in ast.walk(call.args[1]) if isinstance(n, ast.Constant)}
    return (
        {f"word-{word}" for word in words}
        | {
            name
            for name in ENGLISH
            if re.sub("-(on-page|at-table)$", "", name) in set(ENGLISH) - {name}
        }
        | {name for name, _ in PAGE_WORDS}
        | {f"{kind}-{topic}" for kind in ("topic", "answer") for topic in TOPICS}
        | {"topic-rules"}
        | {f"names-{command.name}" for command in NAMED}
        | {f"notation-{word.name.lower().replace('_', '-')}" for word in Word}
        | {f"command-{command.name}" for command in COMMANDS}
        | {f"argument-{command.name}" for command in COMMANDS if command.argument}
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_messages_and_placeholders(language):
    assert messages(language) == ENGLISH


def test_no_message_is_unused():
    literals = {node.value for node in SOURCE if isinstance(node, ast.Constant)}
    assert set(ENGLISH) - literals - built_names() == set()


def test_every_message_that_is_asked_for_exists_and_gets_its_placeholders():
    asked = [
        c for c in calls("tr", "say", "Phrase") if c.args and isinstance(c.args[0], ast.Constant)
    ]
    assert len(asked) > 200
    for call in asked:
        assert {keyword.arg for keyword in call.keywords} == ENGLISH[call.args[0].value]
    assert built_names() <= set(ENGLISH)
    for error, message in PLAIN_ERRORS.items():
        assert ENGLISH[message] == {f.name for f in (fields(error) if is_dataclass(error) else ())}


def test_the_page_gives_each_of_its_messages_its_placeholders():
    assert len(PAGE_WORDS) > 15
    for name, values in PAGE_WORDS:
        assert ENGLISH[name] == values, name


def leaves(kind):
    return [leaf for sub in kind.__subclasses__() for leaf in leaves(sub)] or [kind]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", leaves(FreeCellError))
def test_every_refusal_of_core_has_words_that_fit_a_toast(kind, language):
    card = CARDS["TD"]
    examples = {
        int: 4,
        str: "52",
        type(card): card,
        Place: Place("3"),
        tuple[type(card), ...]: (card,),
        tuple[str, ...]: ("52", "9♦ 10♣"),
    }
    facts = [
        examples.get(f.type, CellsFull()) for f in (fields(kind) if is_dataclass(kind) else ())
    ]
    assert 10 < len(markup.plain(explain(kind(*facts), translator(language)))) <= 200


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        *(("id", "id"), ("id_ID", "id"), ("en-GB", "en"), ("xx", "en"), (None, "en")),
        *(("es-419", "es"), ("es-ES", "es"), ("ru_RU", "ru")),
        *(("pt-BR", "pt-BR"), ("pt-br", "pt-BR"), ("pt-PT", "pt-BR"), ("pt", "pt-BR")),
    ],
)
def test_an_apps_locale_finds_its_language(locale, language):
    assert translator(locale).language == language
