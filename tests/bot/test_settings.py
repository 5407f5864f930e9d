import os
from pathlib import Path

import pytest

from bot.adapters.base import BadSetting
from bot.settings import Address, Settings, load_settings, variable


@pytest.fixture(autouse=True)
def environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in [*map(variable, Settings.model_fields), "FREECELL_ENV_FILE"]:
        monkeypatch.delenv(name, raising=False)


def test_by_default_nothing_listens_beyond_loopback():
    settings = load_settings()
    assert settings.metrics_listen.host == settings.telegram_webhook_listen.host == "127.0.0.1"


def test_the_environment_wins_over_the_file_and_empty_is_unset(monkeypatch):
    lines = ["DISCORD_TOKEN=file", "TELEGRAM_TOKEN='1:file' # mine", "REDIS_URL=redis://file"]
    Path(".env").write_text("\r\n".join([*lines, "FREECELL_LOG_LEVEL=", "OTHER=1"]), "utf-8-sig")
    monkeypatch.setenv("REDIS_URL", " ")
    monkeypatch.setenv("TELEGRAM_TOKEN", "1:environment\n")
    assert load_settings() == Settings(discord_token="file", telegram_token="1:environment")


def test_lists_addresses_and_paths_read_as_an_operator_writes_them(monkeypatch):
    Path("named").write_text(
        "DISCORD_SHARD_COUNT=8\nDISCORD_SHARD_IDS=7, 0-2\nFREECELL_METRICS_LISTEN=9000\n"
        "TELEGRAM_WEBHOOK_LISTEN=[::]:81\nFREECELL_DATA_DIR=~/games\nFREECELL_LOG_LEVEL=debug"
    )
    monkeypatch.setenv("FREECELL_ENV_FILE", "named")
    settings = load_settings()
    assert settings.discord_shard_ids == (0, 1, 2, 7)
    assert settings.metrics_listen == Address("127.0.0.1", 9000)
    assert settings.telegram_webhook_listen == Address("::", 81)
    assert settings.data_dir == Path(os.path.expanduser("~/games"))
    assert settings.log_level == "DEBUG"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", "Bot hunter2"),
        ("TELEGRAM_TOKEN", "<hunter2>"),
        ("REDIS_URL", "hunter2:6379"),
        ("REDIS_URL", "redis://:hunter2/x@host"),
        ("REDIS_URL", "redis://:hunter2@host:99999"),
        ("REDIS_URL", "redis://:hunter2@host/games"),
        ("TELEGRAM_API_URL", "hunter2"),
        ("TELEGRAM_WEBHOOK_URL", "https://example.org/hunter2"),
        ("TELEGRAM_WEBHOOK_SECRET", "hunter2!"),
        ("DISCORD_SHARD_COUNT", "0"),
        ("DISCORD_SHARD_IDS", "0"),
        ("DISCORD_SHARD_IDS", "0-99999999999"),
        ("FREECELL_METRICS_LISTEN", "hunter2"),
        ("FREECELL_METRICS_LISTEN", "http://host:80"),
        ("FREECELL_METRICS_LISTEN", "70000"),
        ("FREECELL_LOG_LEVEL", "hunter2"),
        ("FREECELL_ENV_FILE", "missing"),
    ],
)
def test_a_bad_value_gets_one_line_with_its_name_and_no_secret(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(BadSetting, match=name) as refusal:
        load_settings()
    assert "hunter2" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_secrets_stay_out_of_the_repr():
    settings = Settings(discord_token="hunter2", redis_url="redis://:hunter2@host")
    assert "hunter2" not in repr(settings)


@pytest.mark.parametrize(
    "text",
    [
        "DISCORD_TOKEN=“hunter2”".encode(),
        "FREECELL_DATA_DIR=“hunter2”".encode("cp1252"),
        b'FREECELL_DATA_DIR="games\nPASSWORD=hunter2"',
        b"FREECELL_DATA_DIR=gamesDISCORD_TOKEN=hunter2",
        b"FREECELL_DATA_DIR=games PASSWORD=hunter2",
    ],
)
def test_a_value_in_the_file_that_cant_be_used_is_refused_by_its_line(text):
    Path(".env").write_bytes(b"\n" + text)
    name = text.partition(b"=")[0].decode()
    with pytest.raises(BadSetting, match=rf"^\.env line 2: {name} ") as refusal:
        load_settings()
    assert "hunter2" not in str(refusal.value)


def test_every_command_shows_a_lost_setting_but_not_another_programs(capsys):
    Path(".env").write_text("OTHER=1\nredis_url=redis://host\n")
    assert load_settings() == Settings()
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(".env line 2: ")
