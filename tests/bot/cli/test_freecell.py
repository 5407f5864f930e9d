import tomllib

from tests.processes import CHECKOUT


async def test_with_no_token_it_says_how_to_get_one_and_opens_the_chat(machine):
    code, out, err = await machine.run(typed=b"/new 617\n")
    assert code == 0
    assert "@BotFather" in err
    assert "617" in out


async def test_the_version_is_the_projects_and_loads_no_heavy_library(machine):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    _, out, imports = await machine.run("--version", PYTHONPROFILEIMPORTTIME="1")
    assert out == f"freecell {project['version']}\n"
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"aiohttp", "discord", "numba", "PIL", "redis", "telegram"}
