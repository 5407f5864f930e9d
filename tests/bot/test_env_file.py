from io import StringIO

import pytest
from dotenv import dotenv_values
from hypothesis import given
from hypothesis import strategies as st

from bot.env_file import EnvFile
from bot.settings import Settings, variable
from tests.processes import CHECKOUT

NAMES = [variable(field) for field in Settings.model_fields]
TELEGRAM = "123456789:hunter2" + "x" * 28
DISCORD = f"M{'x' * 23}.hunter.hunter2{'x' * 25}"


def read(text, encoding="utf-8"):
    return EnvFile(".env", text.encode(encoding), NAMES)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("FREECELL_DATA_DIR: hunter2", "FREECELL_DATA_DIR"),
        ("FREECELL_DATA_DIR:hunter2", "FREECELL_DATA_DIR"),
        ("FREECELL_DATA_DIR hunter2", "FREECELL_DATA_DIR"),
        ("FREECELL_DATA_DIR＝hunter2", "FREECELL_DATA_DIR"),
        ("FREECELL_DATA_DIR", "FREECELL_DATA_DIR"),
        ("FREECELL_DATADIR=hunter2", "FREECELL_DATA_DIR"),
        ("freecell-data-dir=hunter2", "FREECELL_DATA_DIR"),
        ("FREECELL DATA DIR=hunter2", "FREECELL_DATA_DIR"),
        ("FREECEL_DATA_DIR=hunter2", "FREECELL_DATA_DIR"),
        ('FREECELL_DATA_DIR="hunter2', "FREECELL_DATA_DIR"),
        ("FREECELL_DATA_DIR='hunter2\"", "FREECELL_DATA_DIR"),
        ('FREECELL_DATA_DIR=hunter2"', "FREECELL_DATA_DIR"),
        ('FREECELL_DATA_DIR="hunter2" here', "FREECELL_DATA_DIR"),
        ("FREECELL_DATA_DIR=“hunter2”", "FREECELL_DATA_DIR"),
        ("FREECELL_DATA_DIR=‘hunter2’", "FREECELL_DATA_DIR"),
        ("FREECELL_DATA_DIR==hunter2", "FREECELL_DATA_DIR"),
        ("FREECELL_DATA_DIR=hunter2;", "FREECELL_DATA_DIR"),
        (r'FREECELL_DATA_DIR="C:\new\hunter2"', "FREECELL_DATA_DIR"),
        ("redis_url=redis://:hunter2@host", "REDIS_URL"),
        ("FREECELL_REDIS_URL=hunter2", "REDIS_URL"),
        ("REDIS_URI=hunter2", "REDIS_URL"),
        ("\u200bREDIS_URL=hunter2", "REDIS_URL"),
        ("set REDIS_URL=hunter2", "REDIS_URL"),
        ('$env:REDIS_URL = "hunter2"', "REDIS_URL"),
        ("  - REDIS_URL=hunter2", "REDIS_URL"),
        ('"REDIS_URL": "hunter2",', "REDIS_URL"),
        ("OTHER=hunter2 REDIS_URL=hunter2", "REDIS_URL"),
        ("redis://:hunter2@host", "REDIS_URL"),
        ("TELEGRAM_BOT_TOKEN=hunter2", "TELEGRAM_TOKEN"),
        ("DISCORD_TOKNE=hunter2", "DISCORD_TOKEN"),
        (TELEGRAM, "TELEGRAM_TOKEN"),
        (DISCORD, "DISCORD_TOKEN"),
    ],
)
def test_a_slip_is_named_by_its_line_and_its_setting_and_never_quoted(line, meant):
    [(level, text)] = read(f"# Mine\r\n\r\n\r\n{line}\r\nFREECELL_LOG_LEVEL=INFO").remarks()
    assert level == "problem"
    assert text.startswith(".env line 4: ")
    assert [name for name in NAMES if name in text] == [meant]
    assert "hunter2" not in text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("A=1\nCOMPOSE_PROFILES=web\nPOSTGRES_PASSWORD=hunter2", "lines 1, 3: not among"),
        ('KEY="hunter2\nhunter2"', "line 1: not among"),
        ("hunter2==", "line 1: not among"),
        ("hunter2", "line 1: can't be read"),
        ("LOG_LEVEL=hunter2", "FREECELL_LOG_LEVEL"),
        (f"TOKEN={TELEGRAM}", "TELEGRAM_TOKEN"),
        ("redis_url=hunter2\nREDIS_URL=redis://host", "line 1"),
        ("REDIS_URL=hunter2\nREDIS_URL=b", "line 1: REDIS_URL is set again on line 2"),
        ("FREECELL_ENV_FILE=hunter2", "only in the environment"),
    ],
)
def test_a_line_that_may_be_harmless_gets_only_a_warning(text, said):
    [remark] = read(text).remarks()
    assert remark.level == "warning"
    assert said in remark.text
    assert "hunter2" not in remark.text


def test_a_slip_in_what_the_environment_sets_anyway_gets_only_a_warning():
    remarks = read("redis_url=a\nREDIS_URL=b DISCORD_TOKEN=c").remarks(overridden={"REDIS_URL"})
    assert [remark.level for remark in remarks] == ["warning", "warning"]


def test_an_empty_line_of_the_example_that_undoes_a_token_is_a_problem():
    [remark] = read("TELEGRAM_TOKEN=1:a\nTELEGRAM_TOKEN=").remarks()
    assert remark == (
        "problem",
        ".env line 1: TELEGRAM_TOKEN is unset again by line 2. Remove one.",
    )


def test_an_open_quote_names_the_lines_that_it_takes_along():
    [remark] = read('OTHER="a\nMORE=b\nREDIS_URL="redis://host"').remarks()
    assert remark.level == "problem"
    assert "all up to line 3 is ignored, REDIS_URL included" in remark.text


def test_a_sound_file_gets_no_remark():
    example = (CHECKOUT / ".env.example").read_text()
    file = read(example + "HOST=h\nexport REDIS_URL = 'redis://${HOST}' # a\nTELEGRAM_TOKEN=1:a")
    assert file.remarks() == []
    assert file.values["REDIS_URL"] == "redis://h"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_it_is_read_however_windows_saved_it(mark, encoding):
    file = read(f"{mark}FREECELL_DATA_DIR=José\r\nREDIS_URL=a\r\n", encoding)
    assert file.values == {"FREECELL_DATA_DIR": "José", "REDIS_URL": "a"}
    assert file.remarks() == []


def test_a_line_that_powershell_appended_and_a_comment_in_another_encoding_do_no_harm():
    data = "# José\nREDIS_URL=a\n".encode("cp1252") + "DISCORD_TOKEN=b\r\n".encode("utf-16-le")
    assert EnvFile(".env", data, NAMES).values == {"REDIS_URL": "a", "DISCORD_TOKEN": "b"}


@given(st.lists(st.sampled_from([*NAMES[:4], *"\n\n\r==\"'“ #:\\", "export ", "hunter2"])))
def test_any_text_has_the_values_that_dotenv_finds_and_no_remark_quotes_it(pieces):
    text = "".join(pieces)
    file = read(text)
    expected = dotenv_values(stream=StringIO(text, newline=None))
    assert all(file.values.get(name) == expected.get(name) for name in NAMES)
    assert not any("hunter2" in remark.text for remark in file.remarks())
