"""Rewrites the fields of an older record in place. Those that `related` needs are left in."""

from collections.abc import Callable
from datetime import date
from typing import Any

from pydantic import TypeAdapter

from core.board import Board
from core.scoring import Win

Fields = dict[str, Any]

_LONG_AGO = "2000-01-01T00:00:00Z"
_DAILIES = TypeAdapter(dict[date, Win | None])


def upgrade(kind: str, fields: Fields) -> None:
    """`kind` is the record's class. One that isn't listed needs only its defaults."""
    if step := _STEPS.get(kind):
        step(fields)


def _game(fields: Fields) -> None:
    game_id, entry, game = fields["id"], fields.get("entry"), fields["game"]
    for win in filter(None, map(fields.get, ("first_win", "win"))):
        win["perfect"] = win.get("perfect", False) and not win.get("late")
    if entry:
        goal = entry | {"kind": "daily" if game_id.startswith("d") else "race"}
        if entry.get("shared") and "origin" in entry:  # Format 1 didn't note where.
            goal["shared_with"] = [*entry.get("shared_with", ()), entry["origin"]["group"]]
        # Format 1 kept a first win's moves only if they were as good as par.
        stands = fields.get("first_win") == fields.get("win", {})
        is_on_the_board = stands and Board.from_code(game["board"]).is_won
        goal["winning_moves"] = entry.get("winning_line") or game["moves"] * is_on_the_board
    elif "puzzle" in fields:
        goal = fields["puzzle"] | {"kind": "puzzle"}
    elif game_id.startswith("t"):
        goal = {"kind": "lesson"}
    else:
        source = (
            "import" if fields.get("imported") else "review" if fields.get("practice") else None
        )
        goal = {"kind": "free", "source": source}
    company = fields.get("company")
    fields["goal"] = goal
    fields["seating"] = company | {"kind": "shared"} if company else {"kind": "solo"}
    if plan := fields.get("plan"):
        fields["shortest"] = plan["cursor"] + len(plan["moves"].split())


def _player(fields: Fields) -> None:
    fields["challenges"] = fields.pop("contests", {})
    fields["seats"] = dict.fromkeys(fields.get("seats", ()), _LONG_AGO)
    if "memberships" in fields:
        return
    latest, nicknames = fields.pop("channels", {}), fields.pop("nicknames", {})
    rooms = [*(room.split(":", 2)[1:] for room in fields.pop("rooms", ())), *latest.items()]
    groups = [*(group for group in fields.pop("groups", ()) if group not in latest), *latest]
    fields["played"] = fields.get("last_daily")
    fields["memberships"] = {
        group: {
            "proof": "upgrade",
            "channels": [*dict.fromkeys(c for g, c in reversed(rooms) if g == group)][::-1],
            "nickname": nicknames.get(group),
            "untold": "joined",
        }
        for group in groups
    }


def _statistics(fields: Fields) -> None:
    fields["dailies"] = _DAILIES.validate_python(fields.get("dailies", {}))
    fields["unwon"] = {fields["given_up"]: _LONG_AGO} if "given_up" in fields else {}


def _helped(fields: Fields) -> None:
    for deal in fields.pop("deals", ()):
        start = deal["start"]
        by = fields.setdefault("numbers" if "deal" in start else "layouts", {})
        by[start.get("deal") or start["layout"]] = deal["at"]


def _puzzles(fields: Fields) -> None:
    """It counted a puzzle each time that it was solved, and didn't say which were."""
    tried = int(fields.get("tried", "0"), 16).bit_count()
    if fields.get("solved", 0) >= tried:
        fields["solved"], fields["won"] = tried, fields.get("tried", "0")


def _group(fields: Fields) -> None:
    """The zone files take these two as fixed offsets, and whoever typed them meant a region."""
    if post := fields.get("post"):
        regions = {"EST": "America/New_York", "MST": "America/Denver"}
        post["zone"] = regions.get(post["zone"], post["zone"])


def _table_message(fields: Fields) -> None:
    """An adapter could leave the version out."""
    fields["version"] = fields["version"] or "..0"


_STEPS: dict[str, Callable[[Fields], None]] = {
    "SavedGame": _game,
    "Player": _player,
    "Group": _group,
    "Statistics": _statistics,
    "TableMessage": _table_message,
    "Helped": _helped,
    "PuzzleRecord": _puzzles,
}
