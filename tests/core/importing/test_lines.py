import pytest

from core.game import Start
from core.importing import MAX_BYTES, errors
from tests.core.notation.words import read_game
from tests.core.positions import played

TEXT = "#6729 Café ♠\n1a 3b\n\n3c\n"
GAME = played(Start(6729), "1a 3b 3c")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r", "\r\r\n"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_break):
    assert read_game(TEXT.replace("\n", line_break).encode(encoding, "replace")).game == GAME


@pytest.mark.parametrize("title", ["– “Café” de José", "Lösung für Müller", "Sari’s best"])
def test_titles_and_remarks_may_be_in_windows_1252(title):
    assert read_game(f"#6729 {title}\n1a 3b 3c\n{title}".encode("cp1252")).game == GAME


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("#6729 Café\n1a 46×2", 2),
        ("#6729\n• 1a\n• 3b", 2),
        ("#6729\n1a\xa03b", 2),
        ("#6729 hard\xa0autoplay off\n1a", 1),
        ("#6\xa0729\n1a", 1),
        ("#6729\n1a\ndéjà vu", 3),
        ("Deal\xa06729\n1a", 1),
    ],
)
def test_a_line_that_needs_windows_1252_is_refused_for_its_encoding(text, line):
    with pytest.raises(errors.NotUtf8) as refusal:
        read_game(text.encode("cp1252"))
    assert refusal.value.line == line


@pytest.mark.parametrize(
    "text",
    [
        "```\n#6729\n1a 3b 3c\n```",
        "```text\n#6729\n1a 3b 3c\n```",
        "**#6729**\n1A, 3B, 3C",
        "\x1b[1m#6729\x1b[0m\n1a \x1b[1;32m3b\x1b[0m 3c",
        "> #6729\n> 1a 3b 3c",
        '"#6729"\n"1a","3b","3c"',
        "\ufeff＃６７２９\n1a\xa03b\u200b 3c\x1a",
    ],
)
def test_what_chat_and_editors_add_makes_no_difference(text):
    assert read_game(text).game == GAME


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"%PDF-1.7\n#1", b"{\\rtf1 #1"])
def test_a_file_of_another_kind_is_named_as_such(data):
    with pytest.raises(errors.NotText):
        read_game(data)


def test_the_size_limit_counts_bytes():
    assert read_game("#1".ljust(MAX_BYTES)).game.start.number == 1
    for data in (b" " * (MAX_BYTES + 1), "♠" * (MAX_BYTES // 2)):
        with pytest.raises(errors.TooBig) as refusal:
            read_game(data)
        assert refusal.value.limit == MAX_BYTES


def test_a_refusal_counts_blank_lines_and_quotes_little():
    with pytest.raises(errors.UnknownText) as refusal:
        read_game("#1\r\n\r\n3a 32 " + "z" * 500)
    assert refusal.value == errors.UnknownText(3, "z" * 30)
