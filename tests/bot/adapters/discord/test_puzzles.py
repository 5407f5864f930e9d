from core.puzzles import puzzle


async def test_a_puzzle_is_solved_where_the_channel_sees_it(world, ann, bob):
    posed = await ann.slash("/puzzle 1")
    assert (posed.flags.ephemeral, len(posed.attachments)) == (False, 1)
    solved = await ann.slash("/move " + " ".join(map(str, puzzle(1).line)))
    assert "Solved" in solved.content
    following = await ann.tap(solved, "Next")
    assert "Puzzle" in following.content
    assert [each.id for each in bob.sees()] == [solved.id, following.id]
