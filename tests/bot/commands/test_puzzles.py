import pytest

from bot.messages import Placement
from core import puzzles, solver
from core.puzzles import Level
from core.tap import choices, is_a_guess


def line(number):
    return " ".join(map(str, puzzles.puzzle(number).line))


def spoiler(number):
    posed = puzzles.puzzle(number)
    return next(
        str(move)
        for move in posed.board.legal_moves()
        if solver.line_within(posed.board.play(move, autoplay=True), posed.moves - 1) is None
    )


async def solve(player, number):
    await player.send(f"/puzzle {number}")
    return await player.send(line(number))


@pytest.mark.parametrize(
    ("typed", "level"),
    [
        ("/puzzle", "easy"),
        ("/puzzle normal", "normal"),
        ("teka-teki sulit dong", "hard"),
        ("new puzzle medium", "normal"),
        ("main teka-teki sedang", "normal"),
    ],
)
async def test_a_level_gives_a_numbered_puzzle_that_a_friend_can_have(ann, bob, typed, level):
    posed = await ann.send(typed)
    number = int(posed.text.split("#")[1].split()[0])
    assert number in puzzles.numbers(Level(level))
    assert (posed.shown.par, posed.shown.proven) == (puzzles.puzzle(number).moves, True)
    assert (await bob.send(f"/puzzle_{number}")).board == posed.board


@pytest.mark.parametrize("typed", ["0", "999999", "tricky", "easy hard"])
async def test_a_puzzle_that_there_is_not_is_refused(ann, typed):
    refused = await ann.send(f"/puzzle {typed}")
    assert (refused.ok, "/puzzle 12" in refused.text) == (False, True)


async def test_it_has_its_own_slot_even_where_nothing_is_private(ann):
    ann = ann.at("club", discreet=False)
    own = await ann.send("/new 617")
    await ann.send("/puzzle 1")
    moved = await ann.send(line(1).split()[0])
    assert (await ann.send("1a", replies_to=own.pile(1).id)).shown.deal == 617
    assert (await ann.send("/resume")).shown.deal == 617
    assert (await ann.send("/puzzle")).board == moved.board


async def test_a_spoiling_move_is_said_at_once_and_taken_back_by_a_tap(ann):
    await ann.send("/puzzle 1")
    spoiled = await ann.send(f"{spoiler(1)} 1h")
    assert (spoiled.moves, "spoils it" in spoiled.text) == (1, True)
    assert (await ann.send("/hint")).hint is None
    assert "spoils" not in (await ann.press(spoiled.button("Undo"))).text
    assert "spoils" in (await ann.send("/redo")).text
    assert (await ann.send("/rescue")).moves == 0
    assert "Solved" in (await ann.send(line(1))).text


async def test_a_tap_never_guesses(ann):
    posed = await ann.send("/puzzle 1")
    board = posed.board
    source = next(
        p for p in board.places if len(choices(board, p)) > 1 and not is_a_guess(board, p)
    )
    assert (await ann.press(posed.pile(source))).moves == 0


async def test_hints_solve_it_in_time(ann):
    number = puzzles.numbers(Level.HARD)[0]
    await ann.send(f"/puzzle {number}")
    seen = await ann.take("/hint")
    while seen.hint:
        seen = await ann.press(seen.button("▶️"))
    assert (seen.shown.status, seen.moves) == ("won", puzzles.puzzle(number).moves)
    following = await ann.press(seen.button("Next"))
    assert (following.placement, "hard" in following.text) == (Placement.NEW, True)


@pytest.mark.parametrize(
    ("slip", "run"), [("nothing", 3), ("spoils", 1), ("/hint", 1), ("gives up", 1)]
)
async def test_the_run_counts_first_tries(ann, slip, run):
    await solve(ann, 1)
    await solve(ann, 2)
    assert "Only a first try" in (await solve(ann, 2)).text
    await ann.send("/puzzle 3")
    command = {"spoils": spoiler(3), "gives up": line(3).split()[0]}.get(slip, slip)
    await (ann.take if slip == "/hint" else ann.send)(command)
    assert f"That makes {run} in a row" in (await solve(ann, 4)).text
    stats = (await ann.send("/stats")).text
    assert f"first-try run {run}, longest {max(run, 2)}" in stats
    assert "0 played" in stats


async def test_a_channel_solves_one_together(ann, bob):
    ann, bob = ann.at("club"), bob.at("club")
    assert "Win in" in (await ann.send("/together puzzle 1")).text
    await bob.send("/together")
    spoiled = await bob.send(spoiler(1))
    await ann.press(spoiled.button("Undo"))
    solved = await bob.send(line(1))
    assert ("Solved" in solved.text, "home · Bob" in solved.text) == (True, True)
    assert "Puzzles" not in (await bob.send("/stats")).text
    assert "Puzzle #" in (await bob.press(solved.button("Next puzzle"))).text


@pytest.mark.parametrize("posed_first", [False, True])
@pytest.mark.parametrize("rehearsal", ["/solve", "spoils", "solves", "import"])
async def test_a_puzzle_rehearsed_elsewhere_is_no_first_try(ann, bob, rehearsal, posed_first):
    ann = ann.at("club")
    if posed_first:
        await ann.send("/puzzle 1")
    if rehearsal == "import":
        await bob.send("/puzzle 1")
        layout = (await bob.send("/export")).text.partition("\n")[2]
        commands = [f"/import {layout}", "/solve"]
    else:
        moves = {"spoils": spoiler(1), "solves": line(1)}
        commands = ["/together puzzle 1", moves.get(rehearsal, rehearsal)]
    for command in commands:
        assert (await (ann.take if posed_first and command == "/solve" else ann.send)(command)).ok
    assert "Only a first try" in (await solve(ann, 1)).text
    assert "That makes 1 in a row" in (await solve(ann, 2)).text
