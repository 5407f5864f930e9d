import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.adapters.discord.markdown import MAX_LENGTH, fits, to_markdown
from bot.markup import Style, plain, quoted, styled

INVISIBLE = "\u200b"
MARKUP = st.text("\\*_~|`<>[]()#-+.:/@!&;1 ax", min_size=1, max_size=30).filter(str.strip)


def bold(text):
    return styled(Style.BOLD, text)


def code(text):
    return styled(Style.CODE, text)


def read(markdown):
    """The kinds of markup that an independent parser finds, and the text that it shows."""
    blocks = MarkdownIt("commonmark").enable("strikethrough").parse(markdown)
    tokens = [token for block in blocks for token in block.children or [block]]
    kinds = {token.type for token in tokens} - {"paragraph_open", "paragraph_close", "text"}
    return kinds, "".join(token.content for token in tokens).replace(INVISIBLE, "")


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        (bold("Deal") + " 5", "**Deal** 5"),
        (code("/move 5_2"), "`/move 5_2`"),
        (bold("Try " + code("5 2") + " now"), "**Try `5 2` now**"),
        (styled(Style.SPOILER, "so " + code("52 3a")), "||so `52 3a`||"),
        (styled(Style.BLOCK, "#617\n1. *"), "```\n#617\n1. *\n```"),
        (styled(Style.CHANNEL, "123"), "<#123>"),
        (styled(Style.CHANNEL, "1><@2"), "1>\\<@2"),
        ("#617\n1. Ann\n1. Bob", "\\#617\n1\\. Ann\n1\\. Bob"),
        (bold("3. Cy"), "**3\\. Cy**"),
        ("- a\n-# b\n> c", "\\- a\n\\-# b\n\\> c"),
        ("1.000 moves, -2, deal #5", "1.000 moves, -2, deal #5"),
        ("A♠ 2♥ " + code("3♣"), "A♠\ufe0e 2♥ `3♣`"),
        (quoted("1") + ". is a name", "1\\. is a name"),
    ],
)
def test_styles_become_markdown_and_nothing_else_does(text, markdown):
    assert to_markdown(text) == markdown


@given(MARKUP)
def test_a_users_words_show_just_as_they_were_typed(words):
    assert read(to_markdown(quoted(words))) == (set(), plain(quoted(words)))


@given(MARKUP)
def test_a_users_words_cannot_leave_a_code_span(words):
    markdown = to_markdown(bold(code(quoted(words))))
    assert markdown.count("`") == 2
    assert "**" not in markdown[2:-2]


@pytest.mark.parametrize(
    ("name", "trigger"),
    [
        ("@everyone", "@everyone"),
        ("<@123>", "<@123"),
        ("<#123>", "<#"),
        ("<t:0:R>", "<t:"),
        (":smile:", ":smile:"),
        ("https://example.org", "://"),
        ("discord.gg/abc", "/abc"),
        ("||secret||", "||"),
    ],
)
def test_discords_own_markup_is_broken_up_in_a_name(name, trigger):
    assert trigger not in to_markdown(quoted(name))


def test_text_that_just_fits_is_left_whole():
    assert fits("x" * MAX_LENGTH)
    assert to_markdown("x" * MAX_LENGTH) == "x" * MAX_LENGTH


@pytest.mark.parametrize("character", ["*", "x", "🃏"])
@pytest.mark.parametrize("style", [Style.BOLD, Style.SPOILER, Style.BLOCK])
def test_text_that_escaping_makes_too_long_is_cut_with_its_style_closed(style, character):
    text = styled(style, character * (MAX_LENGTH - 2))
    markdown = to_markdown(text)
    assert not fits(text)
    assert MAX_LENGTH - 2 < len(markdown.encode("utf-16-le")) // 2 <= MAX_LENGTH
    assert markdown.endswith(markdown[:2] + "…")
