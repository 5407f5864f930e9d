import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.moves import Move, Place, move_from

places = st.sampled_from(Place)


@given(st.builds(Move, places, places, st.none() | st.integers(1, 13)))
def test_the_compact_form_reads_back(move):
    assert move_from(str(move)) == move


@pytest.mark.parametrize("text", ["", "5", "59", "523", "52xy"])
def test_anything_else_is_not_a_compact_move(text):
    with pytest.raises(ValueError, match=r"Place|int"):
        move_from(text)
