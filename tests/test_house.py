"""The rules of `docs/architecture.md` that import-linter can't check."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCE = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for folder in ("bot", "core", "renderers")
    for path in (ROOT / folder).rglob("*.py")
}
#: Any way to ask which seating or goal a game has.
KIND_TEST = re.compile(
    r"\.IS_PERSONAL|Goal\.of\(|isinstance\(.*(Goal|Seating)\)|is_table\(|== tables\.SLOT"
    r"|startswith\((RACE|DAILY|TABLE)_PREFIX\)|(goal|seating)\.kind"
)


def test_no_two_classes_share_a_name():
    names = Counter(n for text in SOURCE.values() for n in re.findall(r"^class (\w+)", text, re.M))
    assert len(names) > 300
    assert [name for name, count in names.items() if count > 1] == []


def test_few_lines_outside_the_modes_test_for_a_kind_of_game():
    lines = [
        f"{name}: {line.strip()}"
        for name, text in SOURCE.items()
        if not name.startswith(("bot/games/modes/", "bot/migrations/"))
        for line in text.splitlines()
        if KIND_TEST.search(line) and not line.startswith("def ")
    ]
    assert 0 < len(lines) <= 20, "\n".join(lines)
