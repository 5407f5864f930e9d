"""What the commands say about `.env`, as real processes."""

import signal

import pytest

from tests.bot.adapters.telegram.loopback import Loopback
from tests.processes import until


@pytest.mark.parametrize(
    ("line", "verdict", "code"),
    [("OTHER=hunter2", "warning", 0), ("redis_url=redis://:hunter2@host", "problem", 1)],
)
async def test_doctor_names_the_line_and_checks_the_rest(machine, line, verdict, code):
    (machine.folder / ".env").write_text(f"\n{line}\n", "utf-16")
    result = await machine.run("doctor")
    assert result.code == code
    assert f"{verdict} .env line 2: " in result.out
    assert "reads and writes" in result.out
    assert "hunter2" not in result.out + result.err


@pytest.mark.parametrize("command", [["run"], []])
async def test_the_bot_names_each_line_once_and_still_starts(machine, command):
    (machine.folder / ".env").write_text("OTHER=hunter2\nREDIS_URL: redis://:hunter2@host\n")
    async with Loopback(limits=False) as telegram:
        machine.use_telegram(telegram)
        bot = await machine.start(*command)
        await until(lambda: " INFO " in bot.log or not bot.running)
        bot.send_signal(signal.SIGTERM)
        code, _, log = await bot.finish()
    assert code == 0
    assert log.count(".env line 1: ") == log.count(".env line 2: ") == 1
    assert "hunter2" not in log


@pytest.mark.parametrize("command", [["run"], []])
async def test_a_token_without_its_name_is_pointed_out(machine, command):
    (machine.folder / ".env").write_text("123456789:hunter2" + "x" * 28)
    _, out, err = await machine.run(*command)
    assert err.count(".env line 1: ") == 1
    assert "Did you mean TELEGRAM_TOKEN=?" in err
    assert "hunter2" not in out + err


async def test_a_folder_that_docker_leaves_in_quotes_is_the_one_meant(machine):
    result = await machine.run("doctor", FREECELL_DATA_DIR=f'"{machine.folder}/games" # mine')
    assert f"SQLite at {machine.folder}/games/freecell.sqlite3 reads and writes" in result.out
    assert [each.name for each in machine.folder.iterdir() if each.is_dir()] == ["games"]
