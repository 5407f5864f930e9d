from core.puzzles import puzzle


async def test_a_puzzle_is_solved_in_a_group_by_replies(bot, ann, group):
    first, *others = puzzle(1).line
    board = await ann.say("/puzzle 1", group)
    assert (board.chat, board.kind, "Puzzle" in board.text) == (group, "photo", True)
    # The reply names the puzzle, though another game was opened since.
    await ann.say("/new 617")
    board = await ann.say(str(first), group, reply_to=board)
    assert "Puzzle" in board.text
    board = await ann.say(" ".join(map(str, others)), group, reply_to=board)
    assert "Solved" in board.text
    following = await ann.press(board, "Next")
    await bot.stop()
    assert (group.from_bot, "Puzzle" in following.text) == ([board, following], True)
