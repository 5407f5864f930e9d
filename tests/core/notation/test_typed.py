import pytest

from core.notation.typed import fold


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("5 TO A\n", "5 to a\n"),
        ("５２ ٥٢ 5️⃣", "52 52 5"),
        ("♥️❤️♡ ♦️◆ ♧♤", "♥♥♥ ♦♦ ♣♠"),
        ("TRÉBOLES fundação tre\u0301bol ёж мой", "treboles fundacao trebol еж мой"),
        ("–—− →➡️ ×", "--- >> x"),
        ("\ufeff5\u200b\xa0А\u202f’", "5 a '"),
    ],
)
def test_what_keyboards_substitute_is_undone(typed, plain):
    assert fold(typed) == plain
