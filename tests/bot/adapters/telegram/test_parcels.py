from bot.adapters.telegram.parcels import WAITING_PER_PLAYER, Backlog, Parcel
from bot.adapters.telegram.places import Place
from bot.messages import Reply, Request, Shown

DIRECT, GROUP = Place(7), Place(-7)


def note(text, user="ann", place=GROUP):
    return Parcel(place, Reply(text), Request("telegram", user, user))


def board(text, user="ann", place=GROUP, *, ok=True, status="playing", edits=None):
    reply = Reply(text, ok=ok, shown=Shown(None, 1, 0, status))
    return Parcel(place, reply, Request("telegram", user, user), edits=edits)


def backlog_of(*parcels):
    backlog = Backlog()
    for parcel in parcels:
        backlog.add(parcel)
    return backlog


def emptied(backlog):
    parcels = []
    while backlog:
        parcels.append(backlog.take())
    return parcels


def texts(backlog):
    return [parcel.reply.text for parcel in emptied(backlog)]


def test_only_a_players_newest_board_waits_and_it_keeps_their_turn():
    backlog = backlog_of(board("a1"), board("b1", "bob"), board("a2", edits=5), board("a3"))
    assert texts(backlog) == ["a3", "b1"]


def test_in_a_direct_chat_each_message_keeps_its_own_newest_edit():
    edits = [("daily 1", 5), ("game 1", 6), ("daily 2", 5)]
    backlog = backlog_of(*(board(text, place=DIRECT, edits=message) for text, message in edits))
    assert texts(backlog) == ["game 1", "daily 2"]


def test_an_overtaken_refusal_keeps_its_words_and_loses_its_board():
    refusal, newest = emptied(backlog_of(board("illegal", ok=False), board("2"), board("3")))
    assert (refusal.reply.text, refusal.reply.shown) == ("illegal", None)
    assert newest.reply.text == "3"


def test_an_overtaken_win_becomes_a_message_of_its_own():
    win, newest = emptied(backlog_of(board("won", status="won", edits=5), board("2"), board("3")))
    assert (win.reply.text, win.edits, newest.reply.text) == ("won", None, "3")


def test_the_same_words_wait_only_once():
    assert texts(backlog_of(note("help"), note("help"), note("help", "bob"))) == ["help", "help"]


def test_players_take_turns():
    backlog = backlog_of(note("a1"), note("a2"), note("a3"), note("b1", "bob"))
    assert backlog.take().reply.text == "a1"
    backlog.add(note("c1", "cy"))
    assert texts(backlog) == ["b1", "c1", "a2", "a3"]


def test_a_flood_pushes_out_its_own_oldest_notes_but_not_a_win_or_the_board():
    backlog = backlog_of(
        board("won", status="won"), board("next"), *(note(str(n)) for n in range(100))
    )
    left = texts(backlog)
    assert len(left) == WAITING_PER_PLAYER
    assert (left[:2], left[-1]) == (["won", "next"], "99")


def test_a_parcel_that_comes_back_goes_first_unless_it_was_overtaken():
    backlog = backlog_of(board("a1"), board("b1", "bob"))
    backlog.put_back(backlog.take())
    failed = backlog.take()
    assert failed.reply.text == "a1"
    backlog.add(board("a2"))
    backlog.put_back(failed)
    assert texts(backlog) == ["a2", "b1"]
