import re


async def test_a_person_types_moves_and_presses_buttons_in_colour(machine):
    typed = b"/new 6729\n2h\n5 2\n5 5\n!1\n"
    played = await machine.run("chat", typed=typed, FORCE_COLOR="1", TERM="xterm", LC_ALL="C.UTF-8")
    assert played.code == 0
    assert "9♦ → column 2" in played.out
    assert "in column 5 already" in played.out
    assert "Took back 1 move" in played.out
    assert "\x1b[1;31m9♦" in played.out


async def test_the_terminal_speaks_the_systems_language(machine):
    assert "Meja #1" in (await machine.run("chat", typed=b"/new 1\n", LC_ALL="id_ID.UTF-8")).out


async def test_open_prints_its_link_on_one_line(machine):
    url = "https://cards.example.org"
    opened = await machine.run("chat", typed=b"/open\n", FREECELL_PUBLIC_URL=url, COLUMNS="40")
    assert re.search(rf"^{url}/#link=\w+\.\w{{32}}$", opened.out, re.MULTILINE)
