import os
from pathlib import Path

import pytest

from bot.service.checks import describe_store
from bot.service.logs import redact
from bot.settings import Address, BadSetting, RedisUrl, Settings, load_settings, variable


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
        ("REDIS_URL", "redis+sentinel://:hunter2@host:26379"),
        ("REDIS_URL", "redis+sentinel://:hunter2@host:26379,/games"),
        ("REDIS_URL", "redis+sentinel://:hunter2@a:1,b:99999/games"),
        ("REDIS_URL", "redis+sentinel://:hunter2@host/games/first"),
        ("REDIS_URL", "redis+sentinel://bot:1/hunter2@host/0"),
        ("FREECELL_REDIS_REPLICAS", "-1"),
        ("FREECELL_REDIS_CHECK", "hunter2"),
        ("FREECELL_DATA_DIR", '"hunter2'),
        ("FREECELL_DATA_DIR", 'hunter2"'),
        ("FREECELL_DATA_DIR", "“hunter2”"),
        ("FREECELL_DATA_DIR", '"hunter2" here'),
        ("FREECELL_DATA_DIR", "hunter2 # a comment, or the second folder"),
        ("FREECELL_DATA_DIR", r'"C:\new\hunter2"'),
        ("FREECELL_DATA_DIR", "${HOME}/hunter2"),
        ("FREECELL_DATA_DIR", "games PASSWORD=hunter2"),
        ("FREECELL_DATA_DIR", "games\nhunter2"),
        ("FREECELL_ENV_FILE", '"hunter2"'),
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


@pytest.mark.parametrize("form", ['"{}"', "'{}'", '"{}" # mine', " '{}'  # \"mine\"\r"])
def test_quotes_and_comments_that_docker_passes_on_are_taken_off(monkeypatch, form):
    Path("named").write_text("DISCORD_TOKEN=file")
    meant = {
        "data_dir": "my games #2",
        "redis_check": "OFF",
        "redis_replicas": "2",
        "log_level": "",
    }
    for field, value in meant.items():
        monkeypatch.setenv(variable(field), form.format(value))
    monkeypatch.setenv("FREECELL_ENV_FILE", form.format("named"))
    monkeypatch.setenv("REDIS_URL", "redis://:a%23'$b@host # mine")
    monkeypatch.setenv("TELEGRAM_TOKEN", " # from BotFather")
    assert load_settings() == Settings(
        data_dir="my games #2",
        redis_check="off",
        redis_replicas=2,
        discord_token="file",
        redis_url="redis://:a%23'$b@host",
    )


@pytest.mark.parametrize("folder", ["games#2", "Ann's games", r"C:\new"])
def test_an_odd_path_is_left_alone(monkeypatch, folder):
    monkeypatch.setenv("FREECELL_DATA_DIR", folder)
    assert load_settings().data_dir == Path(folder)


def test_games_in_a_folder_that_is_named_as_written_are_not_left_behind(monkeypatch):
    for folder in ("games #2", '"games"'):
        Path(folder).mkdir()
    monkeypatch.setenv("FREECELL_DATA_DIR", "games #2")
    assert load_settings().data_dir == Path("games #2")
    monkeypatch.setenv("FREECELL_DATA_DIR", '"games"')
    with pytest.raises(BadSetting, match=r"FREECELL_DATA_DIR.*Move"):
        load_settings()


def test_a_sentinel_url_is_read_and_its_secrets_are_hidden():
    url = "rediss+sentinel://bot:hunter%402@[::1]:1,b,[::2]:3/games/4?sentinel_password=hunter3"
    assert RedisUrl.parse(url).sentinels == (("::1", 1), ("b", 26379), ("::2", 3))
    settings = Settings(redis_url=url)
    assert describe_store(settings).endswith(" at [::1]:1,b:26379,[::2]:3/games/4")
    assert "hunter" not in redact(f"{url} hunter@2", settings)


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
