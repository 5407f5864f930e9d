import gzip


async def test_a_game_follows_its_backup_to_redis_and_back_while_the_bot_runs(machine, redis_url):
    on_sqlite = await machine.chat()
    await on_sqlite.ask("ann", "/new 1")
    await on_sqlite.ask("ann", "1a")
    assert (await machine.run("backup", "one.gz")).code == 0
    assert (await machine.run("restore", "one.gz", REDIS_URL=redis_url)).code == 0

    on_redis = await machine.chat(REDIS_URL=redis_url)
    played = await on_redis.ask("ann", "2b")
    assert played["game"]["moves"] == 2
    assert (await machine.run("backup", "two.gz", REDIS_URL=redis_url)).code == 0
    assert (await machine.run("restore", "two.gz", FREECELL_DATA_DIR="new")).code == 0

    restored = await machine.chat(FREECELL_DATA_DIR="new")
    assert (await restored.ask("ann", "/board"))["game"] == played["game"]
    refused = await machine.run("restore", "two.gz")
    assert refused.code == 1
    assert "isn't empty" in refused.err


async def test_a_wrong_path_gets_one_line_and_harms_no_file(machine):
    notes = machine.folder / "notes"
    notes.write_text("mine")
    packed = machine.folder / "notes.gz"
    packed.write_bytes(gzip.compress(b"mine"))
    backups = ("backup notes", "backup notes.gz", "backup no/where")
    for command in (*backups, "restore notes", "restore missing"):
        code, _, err = await machine.run(*command.split())
        [line] = err.splitlines()
        assert code == 1
        assert command.split()[1] in line
    assert notes.read_bytes() == gzip.decompress(packed.read_bytes()) == b"mine"


async def test_an_empty_store_does_not_replace_a_backup(machine):
    await (await machine.chat()).ask("ann", "/new 1")
    assert (await machine.run("backup", "one.gz")).code == 0
    good = (machine.folder / "one.gz").read_bytes()
    refused = await machine.run("backup", "one.gz", FREECELL_DATA_DIR="typo")
    assert (refused.code, "FREECELL_DATA_DIR" in refused.err) == (1, True)
    assert (machine.folder / "one.gz").read_bytes() == good


async def test_a_terminal_gets_a_progress_bar_and_a_log_file_doesnt(machine):
    assert "Saving" in (await machine.run("backup", "one.gz", TTY_COMPATIBLE="1")).err
    assert (await machine.run("backup", "one.gz", TTY_COMPATIBLE="0")).err == ""
