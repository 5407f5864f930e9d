### English. To add a language, copy this file to its tag, such as `fr` or `pt-BR`, and translate it.
### Double stars make bold and backticks mark something to type, each within one line.
### A yes-or-no value arrives as "yes" or "no". A refusal should fit Telegram's 200-character toast.

## Words for things

# A CLDR date pattern.
date-pattern = d MMM y
month-pattern = LLLL y
# In itself.
language-name = English
# Other ways to type that, beside the names that CLDR has.
language-words = {""}
duration-days = { $hours ->
    [0] { $days } d
   *[other] { $days } d { $hours } h
}
duration-hours = { $minutes ->
    [0] { $hours } h
   *[other] { $hours } h { $minutes } min
}
duration-minutes = { $minutes ->
    [0] { $seconds } s
   *[other] { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min { $seconds } s
    }
}
time-left = { $left } left
# Discord puts its own count after it: `in 5 hours`.
closes = closes
zone-time = { $city } time
place = { $kind ->
    [column] column { $name }
    [cell] cell { $name }
   *[home] home
}
nameless = A player
any-cell = cell
any-column = empty column
a-cell = a cell
main-chat = the main chat
more-cards = { $count } more
more-players = { $count ->
    [one] 1 other
   *[other] { $count } others
}
your-group = your group
group-numbered = Group { $number }
move-count = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
capacity = { $cards ->
    [one] Move 1 card at a time
   *[other] Move up to { $cards } cards
}
capacity-both = Move up to { $cards } cards, { $fewer } to an empty column
par = Par { $par }
par-kind = Par { $par } ({ $proven ->
    [yes] proven
   *[no] best known
})
perfect = perfect
title-puzzle = Puzzle #{ $number }
assisted = assisted
title-deal = Deal #{ $number }
title-daily = Daily { $day }
title-race = Race { $code }
title-leg = { $leg } of { $legs }
title-tutorial = Tutorial
title-layout = Own layout
title-hard = hard
title-easy = easy
title-retry = Try it again
title-normal = normal
title-cells = { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}

## The words of a typed move. A player is understood in their own language, English and Indonesian.
## List each form that people type. Case and accents make no difference. A word that spells places,
## as Spanish `a` does, may be a link or a filler, and counts only where the notation doesn't fit.

notation-to = to, into, in to, in, over to, goes to
# With these, the numbers of `4 on 5` may be ranks as well as columns.
notation-onto = onto, on to, on, on top of, goes on, over, upon
notation-from = from, out of, off
notation-then = then, and
notation-of = of
# Only an article that shows `the 5` to be a card. One that may mean a column is a filler.
notation-the = the
notation-verb = move, put, place, play, send, take, drag, shift, bring, tap
notation-park = park, stash, store
notation-filler = now, top card of, last card of, bottom card of, top card, last card, bottom card
notation-cards = cards, card
notation-one-card = a card, a single card, single card, one single card
notation-column = column, column number, col, col., pile, cascade, tableau
notation-empty-column = empty column, an empty column, a free column, free column, empty col, empty pile, an empty pile, first empty column, first free column
notation-cell = cell, cell number, free cell, free-cell, freecell, empty cell, empty free cell, a cell, a free cell, a freecell, an empty cell, an empty free cell, any cell, any free cell, first empty cell, first free cell, reserve
notation-cells = cells, free cells, free-cells, freecells
notation-home = home, its home, homes, home cell, home cells, homecell, homecells, home pile, foundation, its foundation, foundations, foundation pile
notation-clubs = clubs, club
notation-diamonds = diamonds, diamond
notation-hearts = hearts, heart
notation-spades = spades, spade
notation-red = red, a red
notation-black = black, a black
# An import refuses a line that is mostly the words above and these, or that begins with an undo.
notation-loose = up, down, out, away, aside, across, over, back, left, right, top, bottom, it, last, aces, twos, jacks, queens, kings, run, stack
notation-undo = undo, redo, restart, revert, take back, takeback, take that back, take it back, go back
# The rest are for the text around an imported game: `game no. 617, hard, without autoplay`.
notation-deal = deal, game, freecell, solution for, solution to, solution of
notation-number-sign = no, no., number
notation-hard = hard
notation-autoplay = autoplay, auto-play
notation-enabled = on
notation-disabled = off
notation-with = with
notation-without = without, no
# Before a colon, or a move's number: `Solution:`, `Step 2:`.
notation-moves = move, moves, step, steps, solution
# A number before a unit or after a measure or a score is no move: `52 moves`, `level 12`.
notation-unit = moves, steps, bit, min, mins, minute, minutes, sec, secs, second, seconds, tries, points
notation-measure = in, level, rating, difficulty, time, part, version, windows, attempt, day
notation-score = score
# In a layout: `Row 1:`, and a place with no card.
notation-row = row
notation-gap = none, empty
# Names that only a card has.
rank-words = { $number ->
    [1] ace, an ace
    [2] deuce
    [11] jack, knave
    [12] queen
    [13] king
   *[other] {""}
}
ordinal-words = { $number ->
    [1] first, 1st
    [2] second, 2nd
    [3] third, 3rd
    [4] fourth, 4th
    [5] fifth, 5th
    [6] sixth, 6th
    [7] seventh, 7th
    [8] eighth, 8th
   *[other] {""}
}
number-words = { $number ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[10] ten
}
polite-words = please, pls, plz, thanks, thank you, thx, kindly, ok, okay, can you, could you, would you, let's, lets, i want to, i'd like to
filler-words = a, an, the, my, me, mine, it, this, that, game, now, again, show, give, get, see, view, open, with, for, of, i need, i want, can i have, can i get, can i see, go to, oops, whoops, woops, sorry, wait, um, hmm, ah, oh, nope
# A message that opens with one of these is talk, whatever follows: `thanks for the hint`.
talk-words = thanks, thank you, thx, for, of, with, it, this, that, again, see u
# `game 617` deals, and `my game` shows the board.
game-words = game, deal, table
# After such a word, these make the rest a remark on the present game.
pointing-words = is, was
# Each list is in order. A ten may be followed by a unit.
teen-words = eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
ten-words = twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
# Beside the months' standard names and abbreviations.
month-words = { $number ->
    [9] sept
   *[other] {""}
}
# Monday is 0.
weekday-words = { $number ->
    [1] tues
    [2] weds
    [3] thur, thurs
   *[other] {""}
}
# Places that CLDR doesn't name as zones, and local abbreviations.
zone-words = Washington: America/New_York, San Francisco: America/Los_Angeles, Delhi: Asia/Kolkata, Mumbai: Asia/Kolkata, Beijing: Asia/Shanghai

## What can be typed after a command. The first spelling is shown; all are accepted.

word-hard = hard, difficult
word-easy = easy, simple, beginner
word-expert = expert, experts, for experts, hardest
word-nudge = nudge, small, little, just, only, aim
word-normal = normal, ordinary, regular, medium
word-random = random, any, another, other, more
word-one = one
word-next = next
word-new = new
word-puzzle = puzzle, puzzles
word-back = back, bring back, previous
word-turns = turns, turns on, in turns, take turns, turn
word-no-turns = turns off, no turns, without turns
word-cells = cells, cell, free cells, free cell, freecells, freecell, fc
word-deal = deal, table, game, number, no
word-deals = deals, games, rounds, boards, tables
word-best-of = best of, series of
word-last = last, previous, back
word-twice = twice
word-more = more
word-all = all, all time, all-time, alltime, everything, overall
word-on = on, yes, true, enable, enabled, activate
word-off = off, no, false, disable, disabled, deactivate, stop
word-auto = auto, automatic
# Around a setting and its value, these add nothing.
word-set = set, turn, switch, change, make, use, put, to, as, in, mode
word-last-move = last move, previous move, last one
word-today = today, today's
word-yesterday = yesterday, yesterday's
word-two-days-ago = day before yesterday
word-days-ago = days ago, day ago
word-weeks-ago = weeks ago, week ago
word-date = st, nd, rd, th, on, from
word-week = week, this week, weekly
word-last-week = last week, previous week, lastweek
word-month = month, this month, monthly
word-last-month = last month, previous month, lastmonth
word-minutes = minutes, minute, min, mins, m
word-hours = hours, hour, h, hr, hrs
word-days = days, day, d
word-an-hour = an hour
word-a-day = a day
word-half = half
word-and-a-half = and a half
word-and = and
# Where one word says all that.
word-half-an-hour = {""}
word-ninety-minutes = {""}
word-everyone = everyone, global
word-autoplay = autoplay, auto-play
word-board = board
word-image = image, picture
word-text = text
word-sentences = sentences, words, spoken
word-suits = suits
word-symbols = symbols
word-letters = letters
word-deck = deck, colours, colors
word-classic = classic, two, 2, two colour, two color, two colours, two colors
word-four = four-colour, four-color, four colours, four colors, four, 4, four colour, four color, 4 colour, 4 color, 4 colours, 4 colors
word-taps = taps, tap
word-quick = quick
word-ask = ask
word-warn = warn, warning, warnings
word-name = name
word-reminder = reminder, reminders, remind
word-hidden = hidden, hide, off
word-shown = shown, show, on
word-language = language
word-data = data, my data, download, download my data
word-signout = sign out, signout, log out, logout, sign out everywhere
word-daily = daily
word-day = day
word-zone = zone, time zone, timezone, tz, time, standard time, daylight time
word-pin = pin
# Around an hour of the day, these add nothing.
word-at = at, in, on, h, o'clock, oclock, every day, each day, daily
word-am = am, a.m, morning
word-midday = midday
word-pm = pm, p.m, afternoon, evening
word-night = night, tonight
word-noon = noon
word-midnight = midnight
word-channels = channels, channel, topics, topic
word-add = add, here
word-remove = remove
word-restore = restore, unban
word-moves = moves, move, steps, step, times, x
word-commands = commands, more
word-questions = questions, faq

## Questions. A message that has one of the first list, or ends in ?, is answered by its topic.

question-words = what, whats, what's, how, hows, how's, why, when, explain, meaning, mean, means, is every, can every, are all
topic-move = can't i move, cant i move, can i not move, can't move, cant move, cannot move, cannot i move, won't it move, wont it move, won't it let me move, not move, can't i put, cant i put, can't i play, cant i play, won't, wont, not allowed, illegal
topic-limit = how many cards, limit, supermove, move up to, several cards, whole run, stack, free cell, free cells, cells for
topic-handicap = handicap, handicaps, form
topic-badge = badge, badges
topic-streak = streak, streaks
topic-assisted = assisted, cheating, hints cost, hint cost, hints count, hint count
topic-points = points, point, scoring, ranked, ranking work, rankings work, score work
topic-par = par, perfect game, proven, best known
topic-autoplay = autoplay, auto-play, by themselves, automatically
topic-daily = daily, reset, time zone, timezone
topic-winnable = winnable, solvable, impossible, be won, unwinnable
topic-hard = hard, expert, difficulty
topic-goal = goal, aim, object, do i win, to win
topic-rules = rules, you play, i play, to play, this work, it work, this game work

## Other names that a command may be typed by, with or without a slash.

names-new = new game, newgame, new deal, new table, deal, game, start game, start a game, start new game, start a new game, play again, deal again, another game
names-move = mv
names-undo = u, back, go back, take back, takeback, revert
names-hint = hints, clue, tip, next move, another hint, next hint
names-board = table, cards, show board, look
names-daily = daily deal, daily game, daily challenge, play daily, play the daily, today, today's deal, today's, todays, today's game, todays game, today's challenge, game of the day, deal of the day
names-together = play together, shared table, coop, co op, sit
names-puzzle = puzzles, riddle, play puzzle
names-open = touch, touch table, web, browser, link, app
names-tutorial = learn, teach me, lesson, lessons
names-settings = setting, set, options, preferences, prefs, config
names-redo = forward
names-restart = reset, retry, start over, start again, try again
names-resume = continue
names-history = my games, past games, old games, recent games
names-rescue = save me
names-solve = solution
names-race = new race, start a race, duel, versus
names-top = leaderboard, leaderboards, ranking, rankings, rank, ranks, scores, scoreboard, highscores, high scores, standings
names-stats = stat, statistics, score, profile, streak
names-review = analyse, analyze, analysis
names-replay = gif, animation
names-export = download
names-import = load
names-admin = group settings
names-leave = leave group
names-forget = delete my data
names-rules = rule, how to play, howto, how do i play, instructions
names-help = commands, menu
names-start = hi, hello, hey
names-play = begin
names-finish = autofinish, all home
names-nudge = just a nudge, small hint, little hint

## Command menus

command-new = Deal a new game: random, easy, hard or by number
command-move = Move cards, such as 5 2
command-undo = Take moves back
command-hint = A move that wins. It asks first if that would cost a rank
command-board = Show your board
command-daily = Today's deal, the same for everyone
command-together = One table that the whole chat plays
command-puzzle = A quick puzzle: win in a few moves
command-open = Drag the cards, on the touch table
command-tutorial = Learn by playing
command-settings = Board, suits, language and more
command-redo = Play undone moves again
command-restart = Go back to the deal
command-resume = Return to your ordinary game
command-history = Your latest games, to take up again
command-rescue = Undo until you can win
command-solve = A whole winning line
command-race = Race the group, or a friend
command-top = Rankings
command-stats = Your statistics
command-review = Where you lost moves, and why. Counts as the solver's help
command-replay = Your game as an animation
command-export = Your game as text
command-import = Bring in a deal, solution or layout
command-admin = Group settings, for admins
command-leave = Leave a group's rankings and posts
command-forget = Delete all your data
command-rules = How to play
command-help = Commands and examples
command-start = Welcome
argument-new = A deal number, easy, expert or next; and hard, 2 cells or 1 cell
argument-move = From and to: 5 2, or 5 h for home, or several: 52 3a 8h
argument-hint = nudge: only what to aim for
argument-review = last, or a daily's date such as yesterday
argument-undo = How many moves, or all
argument-redo = How many moves, or all
argument-daily = A past day to practise: yesterday, 1 Dec or 2026-12-01
argument-together = new, a deal number, easy or puzzle; turns; or back for the last table
argument-puzzle = easy, normal or hard; or a puzzle's number
argument-settings = A setting and its value: board text
argument-race = How long, such as 10 min; 3 deals; a deal number or easy; and hard, 2 cells or 1 cell
argument-top = today, yesterday, week, last week, month, last month, a month's name or all
argument-import = A deal number and moves, or a layout: 617 83 53
argument-admin = Such as: daily 08:00 Europe/London
form-import-title = Import a game
form-import-label = A deal number and moves, or a layout
form-import-file = A text file with a game

## Buttons

button-play = ▶️ Play
button-learn = 🎓 Tutorial
button-daily = 📅 Daily
button-play-daily = ▶️ Play the daily
button-join = 🏁 Join
button-refresh = 🔄 Refresh
button-home = 🏠 Home
button-undo = ↩️ Undo
button-redo = ↪️ Redo
button-redo-all = ↪️ Back to move { $moves }
button-pick = From → to
button-cancel = ✖️ Cancel
button-hint = 💡 Hint
button-nudge = 👉 Nudge
button-try-another = ↩️ Try another move
button-move = ▶️ Play { $card } → { $target }
button-select = ▶️ Tap { $card }
button-option = { $card }→{ $to ->
    [h] 🏠
   *[other] { $to }
}
button-target = { $label } 🎯
button-finish = 🏁 Finish
button-step-by-step = 💡 Step by step
button-easy = 🃏 Play an easy game
button-play-on = ▶️ Play on from here
button-lessons-again = 🎓 Lessons again
button-deal = 🃏 Deal #{ $number }
button-day = 📅 { $day }
button-past-game = { $won ->
    [yes] ✅
   *[no] 🔁
} { $game }
button-count = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
button-more = More…
button-board = ◀️ Cards
button-rescue = 🛟 Rescue
button-restart = ⏮️ Restart
button-new = 🃏 New game
button-resume = 🃏 Ordinary game
button-back = Bring back last game
button-take-up = Take it up again
button-history = 🗂 History
button-kept-game = { $won ->
    [yes] ✅
   *[no] ▶️
} { $game }
button-newer = ◀️ Newer
button-older = Older ▶️
button-whose = { $tables ->
    [yes] 👥 Shared tables
   *[no] My games
}
button-leave = Leave
button-solve = 🔑 Solve
button-export = 📤 Export
button-settings = ⚙️ Settings
button-review = 📈 Review
button-chart = 📈 Chart
button-practise = 🔁 Try move { $number }
button-puzzle = 🧩 Puzzle
button-next-puzzle = 🧩 Next puzzle
button-take-back = ↩️ Undo that move
button-replay = 🎬 Replay
button-share = 📣 Share
button-share-with = 📣 { $group }
button-forward = I'll forward it myself
button-remind = { $on ->
    [yes] 🔔 Remind me
   *[no] 🔕 Stop these
}
button-rematch = 🏁 Rematch
button-together = 👥 Play together
button-open = 🖐 Touch table
button-size = { $size ->
    [easy] Easy
    [hard] Hard
   *[normal] Normal
}
button-new-table = 🃏 New table
button-direct-chat = ⚡ Go on faster in private
button-watch = { $solver ->
    [yes] 🎬 Solver's game
   *[no] 🎬 Winner's game
}
button-top = 🏆 Rankings
button-take-help = Yes, help me
button-no-help = No, play on
button-name-shown = Show my name
button-name-hidden = Stay anonymous
button-data = 📦 Download my data
button-sign-out = 🚪 Sign out everywhere
button-forget = 🗑️ Yes, delete it all
button-keep = Keep it
button-rejoin = Rejoin
button-group = { $member ->
    [yes] Leave { $group }
   *[no] Rejoin { $group }
}
button-more-groups = More groups
button-member = { $name } · { $points ->
    [one] 1 point
   *[other] { $points } points
}
button-ex-member = { $name } · not ranked here
button-restore = Let them back
button-page = { $page ->
    [rules] Rules
    [questions] Questions
    [moves] Moves
    [commands] More
   *[help] Help
}
button-period = { $period ->
    [yesterday] Yesterday
    [week] Week
    [last-week] Last week
    [month] Month
    [last-month] Last month
    [all] All time
   *[today] Today
}
button-scope = { $everyone ->
    [yes] 🌍 Everyone
   *[no] 👥 This group
}
button-post = { $on ->
    [yes] 📅 Post the daily every day
   *[no] 🕘 Change its hour
}
button-post-off = Turn the post off
button-post-at = ✅ Post at { $at }
button-pin = { $on ->
    [yes] 📌 Pin the post
   *[no] Stop pinning
}
button-zone = 🌍 Time zone
button-other-zone = 🌍 Another zone
button-zone-auto = As in my group
button-race = 🏁 Race
button-next-deal = ▶️ Next deal
button-as-minutes = I meant { $number } minutes
button-learn-first = 🎓 Learn first
button-back-to-daily = ▶️ Back to the daily
button-watch-anyway = Yes, show me
button-play-first = No, play it first
button-result = ◀️ Back
button-copy = 📋 Copy
button-language = 🌐 Language
button-channel = { $action ->
    [add] Confine to here
    [remove] Not here
   *[all] Allow everywhere
}

## Guide

welcome =
    🃏 **FreeCell**
    All 52 cards are face up, and every deal here can be won. Send them all home, Ace to King.

    Tap a card's button to move it, or type `/move 5 2` to move from column 5 to column 2. Undo is free.

    New to it? The tutorial takes two minutes.
hello =
    🃏 **Hello! I deal FreeCell.**
    📅 The daily: one deal for everyone, played in private. Fewest moves wins.
    🏁 A race: first home wins.
    👥 Together: one table for the whole chat.

    New to it? The daily can teach you first. /help has the rest.
help-heading = **FreeCell commands**
help-more-heading = **More commands**
help-example = { $bare ->
    [yes] Tap a card, or just type `5 2`: column 5 to column 2.
   *[no] { $reply ->
        [yes] Tap a card, or reply `5 2` to your board: column 5 to column 2.
       *[no] Tap a card, or type `/move 5 2`: column 5 to column 2.
    }
}
help-moves =
    **Typing moves**
    Columns are 1–8, cells a–d, and home is h.
    `/m 5 2` column 5 to column 2
    `/m 5` to the best place, like a tap
    `/m 5 h` home
    `/m 5 a`, `/m 5 cell` into a cell
    `/m 52x3` three cards into an empty column
    `/m 9♦ 10♣`, `/m 9d to 10c` by card
    `/m 52 3a 8h` several moves
    If a tap picks the wrong place, the last row has the others.
    A text board writes 10 as T, and marks the (last move), a [hint] and a <selection>.
    A message holds { $at_once } moves, and a game { $in_a_game }.
rules =
    **How to play**
    🏠 Send all 52 cards home, each suit from Ace to King.
    🃏 A column's last card goes on a card one higher and of the other colour: 9♦ on 10♣.
    🔲 A free cell holds any one card. An empty column takes anything.
    🪜 A run such as 10♣ 9♦ 8♠ moves as one if there is room.
    ✨ Cards that are no longer needed go home by themselves.

    Send Aces and 2s home early, build runs, and keep cells empty.
rules-example = Try `/move 5 2`.
answer-goal = **What is the goal?** Every card home, in few moves.
answer-winnable = **Can every deal be won?** All but 1 of the first 32,000 (#11982). Those that can't are never dealt, but a wrong move can still lose one: Undo takes it back.
answer-limit = **How many cards move at once?** Empty cells plus one, doubled for each empty column but the one you move into.
answer-hard = **What is hard, and expert?** Hard has three cells. An expert deal has four, and needs them all. Try `/new hard` or `/new expert`.
answer-par = **What is par?** The solver's number of moves. If it is proven, nobody can do better.
answer-move = **Why can't I move that?** Only a column's last card moves, or a run that ends in it. It goes on a card one higher and of the other colour, into an empty cell or column, or home if it is next. Ask with the card, as in `why can't I move 9♦ to 3`, and I'll say which it is.
answer-you-can = You can play { $move }: send `/move { $typed }`.
answer-streak = **How does the streak work?** It counts the dailies that you win in a row, with or without hints. One that you finish the next day still counts, and one skipped day is forgiven if the wins around it are within 48 hours.
answer-handicap = **What is my handicap?** How far over par your better dailies usually are, once you have won four without help. Beat it and your last three, and your group's recap names you. /stats has yours.
answer-badge = **How do I get a badge?** Win dailies in one month, with or without hints: 5 for bronze, 12 for silver, 20 for gold, and all for diamond.
answer-assisted = **What is assisted?** A game in which the solver helped, as with a hint. It ranks below every unassisted one, so I ask first. Undo is always free.
answer-points = **How do points work?** A daily won at par is 50: one more for each move under, one less for each move over, and at least 10. An assisted win is 5.
answer-autoplay = **What is autoplay?** Cards that nothing needs any more go home by themselves, and cost no move. /settings turns it off.
answer-daily = **What is the daily?** One deal a day for everyone, played in private. Fewest moves wins. It changes at midnight in your group's time zone, or in yours.

## Playing

no-game = You have no game yet. Tap Play or send /new.
dealt = Tap a card to move it, or type a move such as `/move 5 2`.
deal-unproven = 🤔 I couldn't tell in time whether this table can be won.
dealt-expert = 🧠 For experts: this deal can be won, but it takes all four cells.
playing-on = A new game from here. Safe cards now go home by themselves, and Hint is at hand.
brought-back = Your earlier game is back.
moved = { $card }{ $others ->
    [0] {""}
   *[other] {" "}and { $others } more
} → { $target }{ $autoplayed ->
    [0] {""}
   *[other] {" "}· autoplay sent { $autoplayed } home
}
played = Played { $moves } moves.
stopped-at = { $played ->
    [0] Nothing was played, because the first move, `{ $move }`, is refused.
    [one] Played 1 move, then stopped at `{ $move }`.
   *[other] Played { $played } moves, then stopped at `{ $move }`.
} { $reason }
undone = { $moves ->
    [one] Took back 1 move.
   *[other] Took back { $moves } moves.
}
redone = { $moves ->
    [one] Played 1 move again.
   *[other] Played { $moves } moves again.
}
restarted = Back at the deal. `/redo { $moves }` brings your moves back.
at-the-deal = You are at the deal already.
nothing-to-undo = There is nothing to undo: this is the deal. Make a move, or try /new.
nothing-to-redo = There is nothing to redo. It brings back moves after /undo or /restart.
stuck = 🚧 No legal move is left. Tap Undo or send /undo to go back.
stuck-banner = No moves left
cannot-finish = The cards can't all go home yet. Play on, or tap Hint.
pick-source = Tap the card to move.
pick-target = { $card } is selected. Tap a 🎯: { $places }.
pick-nowhere = { $card } is selected, but has nowhere to go. Tap Cancel.
tap-others = Meant somewhere else? Choose in the last row.
tap-held = { $card } has moved already (→ { $target }).
tap-again = Tap { $card } again to move it.
pick-count = How many cards go to { $target }?
tap-a-card-first = Tap a card first. To choose where it goes, tap From → to, the card, and then the place.
cards-moved = { $others ->
    [0] { $card } ({ $source })
    [one] { $card } and the card on it ({ $source })
   *[other] { $card } and the { $others } cards on it ({ $source })
}
move-onto = { $cards } onto { $onto } ({ $target })
move-into = { $cards } into { $target }
move-home = { $cards } home
move-named = { $card } → { $target }

## Winning

won = 🎉 **You won!** { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} in { $time }.
won-imported = 🏁 This game is won, in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
par-beaten = 🏆 { $par }: you beat it by { $moves }!
par-met = ⭐ { $par }: you matched it.
par-perfect = 💎 **A perfect game!** Par { $par } is proven: nobody can do better.
par-missed = { $par }: you took { $moves } more.
won-alone = All your own work.
won-own-best = 🌟 Your best on this deal! Before, it was { $moves } moves.
won-with-help = Assisted by { $helps }.
help-kind = { $kind ->
    [hint] hints
    [nudge] a nudge
    [rescue] a rescue
    [check] a check of the position
    [solve] a solution
    [warning] a warning
    [review] a review
    [line] a line that the solver gave out
    [tutorial] the tutorial
   *[elsewhere] the solver on this deal in another game
}
won-unranked = Imported games don't count in statistics or rankings.
won-practice = This was practice, so it isn't ranked.
won-first-stands = This was practice: your first win, in { $moves } moves, stands.

## Illegal moves

illegal-fit = { $card } needs a { $red ->
    [yes] red
   *[no] black
} { $rank }, and { $target } ends in { $exposed }.
illegal-king = { $card } goes on no card, and { $target } ends in { $exposed }. A King needs an empty column or cell.
illegal-nothing-there = There is no card in { $place }. Move from a pile that has one.
illegal-no-such-cell = This table has no { $place }: it has only { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}. Try `cell` for the first empty one.
illegal-same-place = That card is in { $place } already. Name another place.
illegal-stays-home = A card at home stays there. /undo takes a move back.
illegal-not-next-home = { $card } can't go home yet: its home needs { $needed } next.
illegal-cell-taken = There is no room in { $place }: it holds { $occupant }. Choose an empty cell.
illegal-cells-full = Every cell is full. Move a card out of one first, or /undo.
illegal-no-empty-column = No column is empty. Name a column or a card to move onto, or a cell.
illegal-lies-elsewhere = { $card } is in { $place }, so nothing moved. Name just the card, or just its place.
illegal-one-card-only = Only one card at a time goes to { $target }. Name the last card of the column.
illegal-not-a-run = The run in { $source } is { $length ->
    [one] 1 card
   *[other] { $length } cards
}, so { $asked } can't move. Leave the count out to move the most that fit.
illegal-run-too-long = That run is { $length } cards and you have room to move { $capacity }. Empty a cell or a column first.
illegal-covered = { $card } lies under { $by }. Uncover it first.
illegal-not-in-a-column = { $card } isn't at the end of a column, so no card can go on it. Name a column, a cell or h.
illegal-nothing-fits = No move here fits “{ $move }”. Name the whole card, as in `9♦ 10♣`, or the columns, as in `5 2`.
illegal-nowhere-to-go = { $card } has nowhere to go. Try another card, or tap Undo or Hint.
illegal-already-won = This game is won. /new deals another, and /undo goes back into it.
illegal-game-too-long = A game holds { $limit } moves at most. /undo some, /restart, or deal a /new one.

## Unreadable input

unreadable-no-moves = Say what to move: `/move 5 2` moves from column 5 to column 2.
unreadable-word = I can't read “{ $word }”, so nothing was played. Columns are 1–8, cells a–d and home h: try `/move 5 2`, or see /help.
unreadable-suit-missing = Which suit is “{ $word }”? Name the whole card, as in `9♦` or `nine of diamonds`, or its column, as in `5 2`.
unreadable-no-source = I can't tell what moves with “{ $word }”, so nothing was played. Say the card or column first: `5 to 2`.
unreadable-odd-one-out = The `{ $word }` has no destination, so nothing was played. Give each move two places: `52 3a 8h`.
unreadable-too-many-moves = A message holds { $limit } moves at most, so nothing was played. Send them in parts, or use /import.
ambiguous-moves = That has more than one reading. Write { $spellings }.
ambiguous-cell-or-home = Does f mean a free cell or the foundation? Write `{ $source } cell` or `{ $source } h`.
ambiguous-count-or-move = That has two readings. Write `{ $move }x{ $number }` to move that many cards, or send `{ $move }` and then `{ $number }` for two moves.
ambiguous-card-or-move = That has two readings. Write `{ $as_cards }` for the card, or `{ $as_places }` for the places.
count-unreadable = “{ $text }” isn't a number of moves. Try `/{ $command } 3` or `/{ $command } all`.
deal-unreadable = “{ $text }” isn't a deal. Try `/{ $command }`, `/{ $command } easy`, `/{ $command } 6729` or `/{ $command } 6729 hard`.
deal-cells = A table has from 1 to { $most } cells. Try `/{ $command } 2 cells`.
deal-easy-cells = Easy and expert deals have { $cells } cells. Try `/{ $command } easy` or `/{ $command } hard`.
deal-or-move = Is { $number } a deal or a move? Write `/new { $number }` or `/move { $number }`.
looks-like-a-deal = For deal #{ $number }, send `/new { $number }`.
deal-out-of-range = Deals are numbered from 1 to { $highest }. Try 6729, or leave the number out for a random one.
deal-unwinnable = Deal #{ $number } can't be won with { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}, so it is never dealt. Your game stays as it is. Try another number.
date-unreadable = “{ $text }” isn't a date that I can read. Try `/{ $command } yesterday` or `/{ $command } { $example }`.
date-ambiguous = Do you mean { $first } or { $second }? Tap one, or write `/{ $command } { $one }` or `/{ $command } { $other }`.
date-out-of-range = There are dailies from { $first } to { $last }. Choose one of those, or send /daily for today's.
unknown-command = I don't know that command. Try /{ $suggestion }.
takes-no-arguments = “{ $command }” takes nothing after it, so I did nothing with “{ $text }”. See /help for what you can type.
help-unreadable = I have no help on “{ $text }”. Try /help, `/help moves` or /rules.
too-long = A message holds { $limit } characters at most, so nothing was done. Send it in parts, or use /import.
bad-request = That request can't be read ({ $detail }). Send plain text, or an object such as {"{"}"user": "u1", "text": "/move 5 2"{"}"}.

## Buttons that can't act

not-your-button = That button belongs to someone else. Send /new for a game of your own, or /board to see yours.
not-your-board = That is someone else's game. Send `/new { $deal }` for the same deal, or /together for a table that everyone plays.
stale-button = That button is out of date, so nothing happened. /board shows your game as it is now.
stale-game = That button belongs to a game that is gone. /board shows your game as it is now.
game-put-aside = That button belongs to a game that is put aside. /history has it, and /board shows the one that you are playing.
stale-pile = Things have changed in { $place } since that button was made, so nothing moved. /board shows your game as it is now.

## Trouble

busy = I'm busy right now. Try again in a few seconds.
still-working = I'm still working on what you asked before, so this was skipped. Ask again when that has arrived.
restarted-unanswered = I was restarted before I could answer you. Check /board, and send that again.
slow-down = That's too fast for me, so some of it was skipped. Wait a few seconds, then check /board.
store-away = I can't reach my storage, so that wasn't saved. Your game is safe: try again in a moment.
store-unsure = My storage didn't answer, so I can't tell if that was saved. Check /board in a moment.
newer-format = Your data was saved by a newer version of this bot. It is untouched: ask whoever runs the bot to upgrade it.
damaged = ⚠️ Some of your saved data was damaged, and has been set aside for whoever runs this bot.
failed = Sorry, something went wrong on my side. Check /board and try again.
not-here = I play in { $where }. See you there!
anonymous-sender = I can't tell who you are while you post anonymously or as a channel. Post as yourself to play.
blocked = Whoever runs this bot has blocked you, so you can't play. /forget deletes your data.
edit-played = I had acted on that message already, so your edit changed nothing. /undo takes a move back, and a new message plays another.
edit-too-old = That message is too old for me to act on an edit. Send it anew.
in-a-channel = 📅 In a channel I can post the daily deal, which each subscriber plays in private. `/daily` posts it now, `/admin daily 08:00 Europe/London` each day, and `/top` the rankings. Races and shared tables need a group.

## The solver

hint = 💡 Move { $move }.
hint-left = { $moves ->
    [one] That is the last move.
   *[other] This line wins in { $moves } moves.
}
nudge = 👉 Look for a move that { $aim }.
# What a hint's move does. It follows "It", "which" or "a move that". The subject is a card or a column.
aim = { $kind ->
    [home] gets the { $subject } home{ $within }
    [uncover] uncovers the { $subject }{ $within }
    [column] empties { $subject }{ $within }
    [move] gives the { $subject } somewhere to go
   *[win] wins the game
}
aim-within = { $moves ->
    [1] {""}
   *[other] {" "}in { $moves } moves
}
why = { $means ->
    [safe] Nothing needs the { $card } any more.
    [base] It { $aim }, for the { $other } to go on.
    [landing] It gives the { $other } a place, which { $aim }.
    [room] It makes room to move the { $other }, which { $aim }.
   *[digs] It { $aim }.
}
why-move = { $means ->
    [room] It makes room to move the { $other }.
   *[landing] It gives the { $other } a place.
}
solution = 🔑 A win from here in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}:
solver-lost = 🚫 This position is lost: no moves win from here. /rescue goes back to where you could still win.
solver-unknown = 🤔 I couldn't tell in time whether this position can be won. Play on or /undo, and ask again.
warning = ⚠️ The game can no longer be won. /undo or /rescue takes you back.
rescue-needless = No rescue is needed: this position can still be won.
rescue-impossible = { $certain ->
    [yes] This table couldn't be won even at the start. Try /new.
   *[no] This position is lost, and I couldn't prove an earlier one winnable. Try /restart or /new.
}
rescued = 🛟 Took back { $undone ->
    [one] 1 move
   *[other] { $undone } moves
}, and you can win from here. { $certain ->
    [yes] Move { $number } lost it:
   *[no] It was lost at or after move { $number }:
} { $move }.
ask-help = ⚠️ Help from the solver marks this game as assisted, which ranks below every unassisted one. Take it?
ask-help-puzzle = ⚠️ With help, this puzzle is no first try, and your run of those ends. Take it?
ask-help-elsewhere = { $table ->
    [yes] This table has had help, so playing here
   *[no] Help on these cards
} marks your daily, race or puzzle as assisted. { $buttons ->
    [yes] Take it?
   *[no] Send /{ $command } if you want it anyway.
}
ask-help-aloud = That counts as help from the solver, and help can cost a rank. Take it?
ask-watch = ⚠️ You can still be ranked in the daily of { $day }. Watching it first marks your game as assisted. Watch it?

## The daily and races

daily-invitation = 📅 **The daily deal, { $day }**
daily-how = One deal for everyone, played in private. Fewest moves wins.
play-elsewhere = It is played in private. Tap to open it in our direct chat.
daily-welcome = 👋 **Hello!** From today I post one FreeCell deal here every day, and this message shows who is playing it.
daily-totals = In all, { $won } finished and { $playing } playing.
daily-until = until { $midnight ->
    [yes] midnight
   *[no] { $at }
} { $zone }
daily-closed = closed
daily-until-date = { $until }, at the end of { $day }
daily-replaced = The live post is here: { $link }
daily-paused = 💤 Nobody has played for two weeks, so I'm pausing the daily post. Tap Play or send /daily, and it starts again.
daily-early = 🌍 In one of your groups this date begins in { $left }. A win before then isn't ranked there.
day-alt = A chart of each player's cards home, move by move.
rank-overall = Rank { $rank } of { $of } { $race ->
    [yes] in the race
   *[no] among everyone
}
rank-in-group = Rank { $rank } of { $of } in { $group }
rank-out-of-hours = Not ranked in { $group }, where this date wasn't open
ranked = { $sign } { $place }
daily-points = { $points } points{ $assisted ->
    [yes] {" "}(assisted)
   *[no] {""}
} · { $streak }
reminder = 📅 Today's FreeCell deal is waiting for you.
reminder-streak = 🔥 A win makes your streak of { $days } one longer.
reminder-last = This is my last reminder, unless you play today.
daily-past-elsewhere = The daily of { $day } is played in a direct chat with me.
challenge-terms = { $par } · { $left }
race-terms = { $par } · { $left }
challenge-rules = { $daily ->
    [yes] Fewest moves wins, then least time.
   *[no] The fastest wins.
} Undo is free; hints rank you lower. /resume returns to your ordinary game.
challenge-practice = Practice, not ranked. { $par }. /resume returns to your ordinary game.
daily-overdue = This day has closed. A win within { $left } still counts for your streak, and is listed as late.
race-overdue = This race has closed, but you can finish for fun.
daily-late = 🌙 Finished after its day: listed as late and unranked, but it counts for your streak.
daily-streak = 🔥 Streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
feat-streak = 🔥 **{ $days } days in a row!**
feat-best = 🌟 Your best daily yet!
feat-badge = { $badge } for this month: { $wins } dailies won!
feat-form = { $moves ->
    [0] 🎯 Your handicap is par { $handicap }.
   *[other] 🎯 You beat your own form by { $moves }! Your handicap was par { $handicap }.
}
badge = { $badge ->
    [bronze] 🟤 Bronze badge
    [silver] ⚪ Silver badge
    [gold] 🟡 Gold badge
   *[diamond] 💠 Diamond badge
}
form-beaten = 🎯 Beat their own form: { $names }
form-by = { $name } by { $moves }
summary-title = FreeCell daily, { $day }
ask-name = May the global rankings show your name?
shared = Shared with the group.
shared-soon = Your result is on its way to the group.
share-where = Where should your result go?
shared-already = You have shared this result already. /top shows the rankings.
share-failed = I couldn't post in the group. You can forward this instead:
recap-heading = { $hidden ->
    [yes] **Yesterday**
   *[no] **Yesterday was deal #{ $number }**
}, par { $par }
recap-nobody = Nobody here won it in time.
recap-also-won = Also won: { $names }
recap-tried = Gave it a try: { $names }
recap-champion = 👑 { $kind ->
    [month] **Champion of { $month }**
   *[week] **Champion of the week**
}, with { $points } points: { $names }
recap-form-champion = 🎯 { $kind ->
    [month] **Best form of { $month }**
   *[week] **Best form of the week**
}, { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} under their handicap: { $names }
recap-streak = 🔥 Group streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
recap-solver = The solver
race-heading = 🏁 **Race** { $code }
race-open = { $own_clock ->
    [yes] Everyone plays the same hidden deal in private. Your clock starts when you join, and the fastest wins.
   *[no] Everyone plays the same deal in private, and first home wins.
}
race-left = Closes within { $left }
race-minutes-or-deal = Is { $number } the minutes or the deal? Write `{ $number } min` or `#{ $number }`.
race-length = A race lasts from { $shortest } to { $longest }. Try `/race 10 min`.
rematch-under-way = The rematch has begun already. Tap Join on its message.
race-empty = Nobody has joined yet.
race-others = …and { $count } more
race-won = The race is over. 🏆 { $name } won!
race-unfinished = The race is over, and nobody got home in time.
race-closed = That race has closed. Start another with /race.
race-too-many = { $limit } races are open already, which is the most. Join one of them, or try again in { $left }.
race-place = 🏁 Place { $rank } of { $of } in the race{ $assisted ->
    [yes] {" "}(assisted, so unassisted finishers will pass you).
   *[no] {"."}
}
race-common-time = Your time counts from the race's start: { $time }.
race-late = The race had closed, so this win isn't ranked.
race-read-as-deal = I read { $number } as the deal's number, not as minutes.
race-minutes-or-hours = Is that hours or minutes? Write `{ $number } h` or `{ $number } min`.
series-deals = { $deals } deals
series-open = Everyone plays the same hidden deals in private, one after another. Most deals won wins, then least time.
series-rules = Most deals won wins, then least time. Hints rank you lower.
series-so-far = { $won } of { $legs } deals won, in { $time }.
series-length = A series has { $most } deals at most. Try `/race 3 deals`.
series-hidden = A series is played on hidden deals, so it takes no deal number. Try `/race 3 deals`.
invitation = **{ $name }** challenges you! You will see each other's name and time.
invitation-how = Tap Join, or send `/race { $code }` to the FreeCell bot.
invitation-left = Open for { $left } from when it was made
invitation-numbered = You both play it in private. Your clock starts when you join, and the faster wins.
invitation-your-turn = Your turn! ⏳ { $left }
invitation-forward = Forward the invitation to one friend, and tap Join when you are ready. /stats keeps the score between you.
invitation-taken = Someone else has accepted that invitation. Send /race for one of your own.

## The shared table

table-heading = 👥 **Together**{ $turns ->
    [yes] , in turns
   *[no] {""}
}
table-dealt = Dealt by { $name }.
table-how = { $reply ->
    [yes] Anyone here can play: tap a card, or reply `5 2`.
   *[no] Anyone here can play: tap a card.
} Your commands then act here, until /resume or your own game.
table-moved = { $card } → { $target } · { $name }
table-event = { $kind ->
    [undo] ↩️ Took back { $count }
    [redo] ↪️ Redid { $count }
    [hint] 💡 Asked for a hint
    [nudge] 👉 Asked for a nudge
    [solve] 🔑 Asked for the solution
    [rescue] 🛟 Asked for a rescue
   *[review] 📈 Asked for a review
} · { $name }
table-credit = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} · { $home } home · { $name }
table-tally = Tables won by this group: { $won } of { $played }.{ $best }
table-best = {" "}{ $over ->
    [0] Its best is par.
   *[other] Its best is par { $signed }.
}
table-selected = { $card } is selected. Tap { $places }.
table-nowhere = { $card } has nowhere to go. Tap it again to let it go.
table-dropped = { $lapsed ->
    [yes] Nothing moved: the card that you selected has moved, or that was too long ago. Tap a card again.
   *[no] Nothing is selected now.
}
table-overtaken = Someone was quicker, so your tap moved nothing. Look at the new picture.
table-not-your-turn = This table takes turns, and you made the last move. Let someone else play, or wait { $left }.
table-undone-enough = This table takes turns, and you have taken back someone's move already. Make a move of your own first.
table-not-yours = Only this table's starter or an admin may change it, restart it or go back over { $moves } moves. Anyone may if nobody moves for another { $left }.
solver-lost-at-table = 🚫 This position is lost. Rescue goes back to where you could still win.
restarted-at-table = Back at the deal. Redo brings the moves back.
tap-others-at-table = {""}
table-won = This table is won. /together deals the next, and /resume returns to your own game.
table-nothing-replaced = There is no earlier table to bring back. /together shows the present one.
table-needs-group = A shared table needs a group: send /together in one. Here, /new deals a game of your own.
table-not-in-channel = That table belongs to a chat where I haven't seen you. Tap one of its cards there, or send /together, and then open it again.

## Puzzles

puzzle-posed = 🧩 **Win in { $moves } moves.** Cards that go home by themselves are free.
puzzle-progress = { $made } of { $moves } moves
puzzle-spoiled = ❌ That move spoils it: it can't be won in { $moves } from here.
puzzle-take-back-first = The last move spoiled the puzzle. Undo it first.
puzzle-solved = 🧩 **Solved**, in { $moves } moves. Nobody can do better.
puzzle-run = { $first_try ->
    [yes] At the first try! That makes { $run } in a row.
   *[no] Only a first try, without help, adds to your run.
}
puzzle-pass-on = A friend gets the same one with `/puzzle { $number }`.
puzzle-unreadable = “{ $text }” isn't a puzzle. Try `/puzzle easy`, `normal` or `hard`, or a number such as `/puzzle 12`.
puzzle-out-of-range = Puzzles are numbered from 1 to { $highest }. Try `/puzzle 12`, or /puzzle for any.

## Rankings and statistics

top-heading = 🏆 { $period ->
    [week] **This week**
    [last-week] **Last week**
    [month] **This month**
    [past-month] **{ $day }**
    [all] **All time**
   *[day] **Daily { $day }**
} · { $everyone ->
    [yes] everyone
   *[no] this group
} · { $players ->
    [one] 1 player
   *[other] { $players } players
}
top-empty = Nobody is ranked here yet. Be the first: /daily
top-empty-past = Nobody was ranked here then.
top-without-you = { $period ->
    [yesterday] You didn't win this one. Today's is waiting: /daily
   *[other] You aren't ranked here yet: /daily
}
top-hidden = anonymous
top-you = you
top-rule-daily = Fewest moves, then least time. 💡 Assisted games rank below the rest.
top-rule-points = A daily won at par is { $par } points: one more for each move under, one less for each move over, and at least { $least }. Assisted is { $assisted }, late 0. Weeks start on Monday.
top-unreadable = There is no ranking “{ $text }”. Try `/top` with `today`, `yesterday`, `week`, `last week`, `month`, `last month`, `november` or `all`.
row-win = { $place } { $moves } moves · { $time } · { $name }
row-late = 🌙 late · { $moves } moves · { $name }
row-racing = 🏃 { $home }/52 home · { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} · { $name }
row-points = { $place } { $points } points · { $name }
row-series = { $place } { $won }/{ $legs } deals · { $time } · { $name }
stats-heading = 📊 **{ $name }**
stats-table = { $hard ->
    [yes] **Hard**
   *[no] **Normal**
}: { $played } played, { $won } won{ $assisted ->
    [0] {""}
   *[other] {" "}({ $assisted } assisted)
}
stats-moves = Best { $best } moves (par { $best_par }) · mean { $mean } (par { $par })
stats-time = Best time { $time }
stats-run = **Won**: { $share }% · run of wins { $run }, longest { $longest }
stats-recent = Tap a recent game to deal it again.
stats-only-your-own = I show each player only their own statistics. Send /stats for yours, or /top to compare with others.
stats-dailies = **Dailies**: { $won } won · 🔥 streak { $streak }, longest { $longest }
stats-perfect = 💎 **Perfect games**: { $count }
stats-trend = **Over par**, last { $games } unassisted wins: { $before } at first, { $lately } lately
stats-cause = **Costliest habit**: { $habit }. Moves lost: { $moves }; games reviewed: { $games }.
habit = { $kind ->
    [no-progress] going round in circles
    [taken-back] moving a card, and then moving it back
    [split-run] moving a run in pieces
    [buried] burying low cards
    [blocked] covering a card that has to move first
    [column-filled] filling the only empty column
    [spot-taken] taking a place that another card needs
    [home-too-soon] sending a card home while it is needed
    [home-by-hand] sending home cards that would go by themselves
    [needless] moving cards that could stay
    [moved-twice] moving a card twice
    [last-cell] filling the last cell
    [cell-filled] using a cell where none is needed
    [wrong-place] choosing the worse of two places
   *[too-early] making the right move too early
}
stats-handicap = 🎯 **Handicap** { $handicap } over par · best daily { $best }
stats-no-handicap = 🎯 **Handicap**: after { $games } dailies won without help
stats-month = **{ $month }**: { $wins } won
stats-next-badge = { $more } more for the { $badge }
stats-friend = 🏁 You { $won }–{ $lost } { $name }
stats-puzzles = **Puzzles**: { $solved } solved · first-try run { $run }, longest { $longest }
stats-alt = Your share of wins, your recent games and dailies, and your wins against par.
chart-record = Your record
chart-share-won = won
chart-games = { $count ->
    [one] game
   *[other] games
}
chart-run = { $count ->
    [one] win in a row
   *[other] wins in a row
}
chart-longest-run = longest run
chart-recent = Recent games
chart-result = { $moves } moves · par { $par }
chart-not-won = not won
chart-dailies = Your dailies
chart-spread = Wins, by moves over par
chart-at-par = ≤ par
chart-day = { $mark ->
    [par] Par or better
    [won] Won
    [assisted] Assisted
    [late] Late
   *[unfinished] Unfinished
}

## Settings

settings-heading = ⚙️ **Settings** Tap one to change it, or type `/settings board text`.
setting-about = { $name ->
    [autoplay] **Autoplay** sends safe cards home for you.
    [board] **Board** is an image, text, or sentences for a screen reader.
    [suits] **Suits** in text are ♠♥♦♣ or S H D C.
    [deck] **Deck** has two colours or four.
    [taps] **Taps** move at once, or ask where to.
    [warn] **Warn** tells you when a game is lost.
    [name] **Name** is shown on the global rankings, or not.
    [reminder] **Reminder** of the daily comes in our direct chat.
   *[language] **Language** follows your app, or your choice.
}
setting-changed = ✅ { $setting }. { $name ->
    [autoplay] This applies from your next game.
    [warn] { $value ->
        [on] A warning counts as help, so there are none in a daily or a race.
       *[off] /hint still tells you.
    }
    [name] { $value ->
        [shown] The global rankings show your name. /settings can change that.
       *[hidden] Only your groups see your name. /settings can change that.
    }
    [reminder] { $value ->
        [on] If you haven't played the daily by your usual hour, I'll write in our direct chat.
       *[off] No more reminders. /settings turns them on again.
    }
   *[other] /board shows your game.
}
setting-zone = **Your day** ends at midnight { $zone }.
choose-language = 🌐 Choose a language.
zone-changed = ✅ Your days now end at midnight { $zone }. Today's daily closes in { $left }.
zone-unreadable = I don't know the time zone “{ $text }”. Try `/{ $command } Europe/London` or an offset such as `UTC+7`, or choose one by taps under Time zone.
when-where = 🌍 { $own ->
    [yes] **Where are you?** Your daily changes at midnight there.
   *[no] **Where is this group?** Its daily changes at midnight there.
}
when-clock = 🌍 **Whose clock is the same as yours?**
when-post =
    📅 **Post the daily here each day at { $at } { $zone }?**
    It is { $now } there now. The group's day will end at midnight there.
region = { $name ->
    [north] North America
    [south] South America
    [europe] Europe
    [africa] Africa, Middle East
    [asia] Asia
   *[pacific] Australia, Pacific
}
setting-unknown = There is no setting “{ $text }”. There are { $names }. Try `/settings board text`.
setting-needs-value =
    Choose one of these:
    { $ways }
setting-way = `/settings { $name } { $value }`
data-file = 📦 This is what I have stored about you. Whatever could give away a daily or a race that is still open is left out. /forget deletes it all.
data-elsewhere = Your data is private, so I give it in our direct chat.
data-too-big = Your data is too large to send here. Ask whoever runs this bot to export it, and give them your id: { $id }
data-unavailable = I can't read your data just now. Try again in a moment.
forget-question = This deletes everything I have stored about you: games, settings, statistics, streaks and rankings. It can't be undone. Delete it all?
forget-cancelled = Nothing was deleted.
forgotten = Everything I had stored about you is deleted. /start begins afresh.
forgotten-soon = Your name, settings and recent games are deleted. Your older results will follow in a few minutes.
signed-out = You are signed out of the touch table, on every device. Your games are kept.

## Belonging to a group

joined-here = 👋 This group now sees your name, daily progress, results and streak. /leave takes you out.
joined = 👋 { $group } now sees your name, daily progress, results and streak. /leave takes you out.
left = You are out of this group's rankings and posts, even if you play here. If you rejoin, your results come back.
lapsing = I haven't seen you in { $group } for weeks, and can't check that you are still there. To keep your place in its rankings, tap Play or make a move there.
lapsing-elsewhere = Another of your groups hasn't seen you for weeks. To stay in its rankings, play there. /leave in our direct chat lists your groups.
not-a-member = { $why ->
    [left] You chose to leave that group's rankings, races and table. Send /leave for a button to rejoin.
    [removed] An admin has taken you out of that group's rankings, races and table. Your own games still work.
    [hidden] Whoever runs this bot has hidden you, so nothing of yours is posted. Your own games still work.
   *[absent] That group's rankings, races and table are for those who are in it. If you are, send /daily there and tap Play.
}
groups-heading = 👥 **Your groups** Those that you are in see your name, daily progress, results and streak.
group-row = { $member ->
    [yes] ✅ { $group }
   *[no] ➖ { $group } (left)
}
groups-none = No group sees your results. You join one by playing in it.

## Group settings

admin-heading = ⚙️ **Group settings**
admin-post = Daily post: { $at } { $zone }, in { $where }. Next in { $left }.
admin-post-off = Daily post: off
admin-post-paused = Daily post: paused until someone plays
admin-day = Day: ends at midnight { $zone }. { $day } closes in { $left }.
admin-pin-unreadable = Try `/admin pin on` or `/admin pin off`.
admin-cannot-pin = I may not pin messages here. Give me that right, then try again.
admin-language = Language: { $language }
admin-confined = Play: only in { $where }
admin-everywhere = Play: everywhere
admin-how =
    `/admin daily 08:00 Europe/London` posts here each day, and `/admin daily off` stops.
    `/admin day Tokyo` sets where the day ends, from the next date.
    `/admin language id` sets the language.
    `/admin channels add` confines me to this channel or topic, and others that you add. `remove` and `all` undo that.
    `/admin remove NAME` takes a player out of this group's rankings and posts. `restore` undoes that.
admin-only = Only this group's admins can do that. Your own choices are in /settings.
admin-unchecked = I couldn't check who this group's admins are, so nothing was changed. Try again in a moment.
admin-not-a-member = I can't post here, because I'm not in this server. Add me to the server, then try again.
admin-cannot-post = I can't post here without { $permissions }. Allow that for me in this channel, then try again.
permission = { $name ->
    [view] View Channel
    [send-in-threads] Send Messages in Threads
   *[send] Send Messages
}
admin-needs-group = /admin sets up a group, so send it in one. Your own choices are in /settings.
admin-unreadable = There is no group setting “{ $text }”.
admin-whom = Name one player: `/admin { $action } NAME`. { $reply ->
    [yes] You can also mention them, or reply to a message of theirs.
   *[no] You can also mention them.
}
admin-nobody = Nobody who has played here is called “{ $text }”. { $reply ->
    [yes] Give the name as /top shows it, or reply to a message of theirs with `/admin { $action }`.
   *[no] Give the name as /top shows it, or mention them: `/admin { $action } @NAME`.
}
admin-which = { $action ->
    [remove] Whom shall I remove?
   *[restore] Whom shall I let back?
}
admin-removed = { $new ->
    [yes] Removed.
   *[no] They were removed already.
} They are out of this group's rankings, posts, races and table until an admin sends `/admin restore` with their name.
admin-restored = { $new ->
    [yes] Restored. They can be in this group's rankings again, with their results.
   *[no] They hadn't been removed, so nothing has changed.
}
admin-hour-unreadable = I can't read that hour. Try `/admin daily 08:00 Europe/London`, or `/admin daily off`.
admin-language-unreadable = The languages are { $choices }. Try `/admin language id`.
admin-channels-unreadable = Try `/admin channels add` or `/admin channels remove` in the channel or topic itself, or `/admin channels all`.
admin-too-many-channels = I can be confined to { $limit } places at most. Remove one first, or send `/admin channels all`.

## Tutorial

tutorial-elsewhere = The tutorial is played in a direct chat with me. Your game here stays as it is.
lesson-step = 🎓 **{ $step }/{ $steps }** { $words }
lesson-ace = The goal is to send every card home, each suit from Ace to King. Only a column's last card is free to move. The gold thread leads from the A♠ to its home: tap **{ $tap }**.
lesson-two = The 2♠ goes on its Ace: tap **{ $tap }**. Tip: send Aces and 2s home early, as no card needs to lie on them.
lesson-build = In the columns, a card goes on one that is one higher and of the other colour. Tap **{ $tap }** to put it on the 10♣. That starts a run.
lesson-cell = The free cells, a to d, hold one card each. The 6♥ fits nowhere, so tap **{ $tap }** to park it in a cell and uncover the 4♦.
lesson-pair = Tap **{ $tap }** to put it on the 3♣. Tip: build runs, so that they move as one.
lesson-run = Now 3♣ 2♦ is a run, and it fits on the 4♦. Tap **{ $tap }** and both cards move together.
lesson-limit = A run may be as long as your empty cells plus one: now 4 cards. Tip: keep cells empty for when you need them. Tap **{ $tap }** to put it on the K♣, which needs no cell.
lesson-dig = Column 5 is nearly empty, which is worth working for. Tap **{ $tap }** to put it on the Q♦.
lesson-spend = This is worth a cell: tap **{ $tap }**, and watch the limit drop to 3.
lesson-choose = When a card has more than one good place, I ask. Tap **{ $tap }**, and then choose among the 🎯: tap **4·Q♠**. That empties the column.
lesson-fill = An empty column doubles the limit, and any card or run may go into it. Tap **{ $tap }** to move K♣ Q♦ J♠ there.
lesson-done = 🎓 **That's all the rules!** In a real game, safe cards go home by themselves. If a tap sends a card to the wrong place, the last row of buttons has the others. Ready for your first win?
lesson-nudge = Good thinking, but this lesson moves the { $card }: follow the gold thread, or tap ▶️. /resume leaves the tutorial.

## Looking back

no-moves-yet = There are no moves to look at yet. Play some first, or /import a game.
review-too-soon = A review would give this challenge away. Ask again when you have won the daily, or the race has closed.
nothing-to-review = You have no such game to review. /history lists your games.
review-heading = 📈 **Review** · { $name } · { $game } · { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
review-costly = **Move { $number }** ({ $played }) cost { $cost }.
review-cost = { $exact ->
    [yes] {""}
   *[no] about{" "}
}{ $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
review-total = The best known is { $best }. { $lost ->
    [0] I found no move that cost you anything.
   *[other] { $won ->
        [yes] Here is where the other { $lost } went.
       *[no] You have lost { $lost } on that so far.
    }
}
review-stretch = { $one ->
    [yes] **Move { $moves }**
   *[no] **Moves { $moves }** together
} { $certain ->
    [yes] cost
   *[no] may have cost
} { $cost }.
review-instead = { $stretch ->
    [yes] Better at move { $number }: { $better }.
   *[no] Better: { $better }.
}
area = { $area ->
    [home] home
    [cell] a cell
   *[column] an empty column
}
# Why a move cost something. `to` is a card, or an area.
cause = { $kind ->
    [no-progress] After move { $later } the cards lay as they did before move { $move }.
    [taken-back] You put the { $card } back at move { $later }.
    [split-run] You took the { $card } off the { $other }, and joined them again at move { $later }.
    [buried] The { $card } buried the { $other }, which could soon have gone home.
    [blocked] The { $card } covered the { $other }, which should have moved first.
    [column-filled] The { $card } took the only empty column, which the { $other } needed first.
    [spot-taken] The { $card } took the place on the { $to }, which the { $other } needed.
    [home-too-soon] The { $card } went home, but the { $other } could have gone on it.
    [home-by-hand] The { $card } would have gone home by itself.
    [needless] The { $card } needed no move of its own.
    [moved-twice] You moved the { $card } again at move { $later }, where once (→ { $to }) was enough.
    [last-cell] The { $card } took the last cell, and needed none (better, now or later: → { $to }).
    [cell-filled] The { $card } took a cell, and needed none (better, now or later: → { $to }).
    [wrong-place] The { $card } had a better place (now or later: → { $to }).
   *[too-early] Moving the { $card } could wait: the { $other } should go first.
}
cause-of-loss = The { $card } took { $kind ->
    [last-cell] the last cell
   *[cell-filled] a cell
}{ $other ->
    [none] .
   *[card] , and the { $other } needed one first.
}
review-rest = { $listed ->
    [none] Other moves cost { $lost } in all.
   *[some] Other moves cost { $lost } in all: { $listed }.
}
review-alike = { $cost } at { $moves }
review-praise = 👍 { $kind ->
    [cards-home] Move { $first } sent { $count } cards home.
   *[clean-stretch] Moves { $first }–{ $last } wasted nothing{ $exact ->
        [yes] .
       *[no] {" "}that I could find.
    }
}
review-sharpening = ⏳ That is a first look. I'm looking closer…
retry-posed = 🔁 Here you played { $played }. { $lost ->
    [yes] Find a move that can still win.
   *[no] Find a move that wins sooner.
} Hint shows one. Your real game isn't touched.
retry-good = ✅ **Yes!** That is as good as the best that I found.
retry-same = That is the move that you played. Try another, or take it back and tap Hint.
retry-worse = { $grade ->
    [loses] 🚫 That loses the game.
    [worse] That wins, but takes { $exact ->
        [yes] { $extra } more
       *[no] up to { $extra } more
    } than the best.
   *[unknown] { $extra ->
        [0] I found no win after that.
       *[other] After that, the best that I can find takes { $extra } more.
    }
}
retry-won = 🎉 That way, you would have won in { $moves } moves.
review-exact = { $number ->
    [1] All of this is exact: proven, and not estimated.
   *[other] This is exact from move { $number } on. Before that, it is the solver's estimate.
}
review-moment = Move { $number }
review-better = Better: { $move }
practising = Practice, from that moment of your game.
practice-replaced = Your last game is put aside.
review-losing = 🚫 **Move { $number }** ({ $played }) lost the game.
review-lost = 🚫 This game is lost, but I found no single move to blame.
review-estimates = These are the solver's estimates, not proven minimums.
review-alt = A chart of the moves still needed after each move of the game.
chart-moves-played = Moves played
chart-cards-home = Cards home
chart-nobody-yet = Be the first to play!
chart-moves-to-go = Moves to go
chart-lost = lost
replay-heading = 🎬 **Replay** · { $name } · { $game } · { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
replay-capped = A replay has { $frames } frames at most, so it skips some moves.
replay-alt = An animation of the game, move by move.
replay-unsendable = I can't show an animation here. /export gives the moves as text.

## History

history-heading = { $tables ->
    [yes] 🗂 **This chat's unfinished tables.** Tap one to bring it back.
   *[no] 🗂 **Your latest games.** Tap one to take it up.
}
history-won = won in { $moves }{ $helped ->
    [yes] {" "}💡
   *[no] {""}
}
history-at = at move { $moves }
history-empty = { $tables ->
    [yes] This chat has no unfinished table to bring back.
   *[no] There are no games here yet. A game is kept from its first move.
}

## In and out

exported = 📤 Your game. /import reads it back.
imported = 📥 Imported { $moves ->
    [0] the table, with 0 moves
    [one] 1 move
   *[other] { $moves } moves
}. Autoplay is { $autoplay ->
    [yes] on
   *[no] off
}.
imported-file-only = I read only the file, and not “{ $text }”.
imported-on-your-deal = The text names no deal, so I used the one you were playing.
no-files = I can't send files here without the Attach Files permission. Ask me in a direct chat.
import-convention = A move into an empty column was read as { $convention ->
    [one_card] one card (Freecell Solver's convention).
    [cells_plus_one] at most the empty cells plus one (Michael Keller's convention).
   *[longest_run] the longest run that fits.
}
import-no-game = Give me a deal number and moves, as in `/import 617 83 53`, or a layout of 52 cards. Paste it or attach a text file.
import-positions-only = That is a solver's positions, with no moves. Run it again with `-m` or `-sam`, and send what it prints.
import-unknown-form = I don't read the form on line { $line }. I read a deal number with moves such as `52 3a 8h`, a layout of 52 cards, and Freecell Solver's output.
import-no-start = I see moves but no deal that they fit. Put its number first, as in `#617`, or its layout.
import-deal-or-move = Is { $number } a deal or a move? Start with the deal's number and a #: `#{ $number }` if that is the deal.
import-several-games = A second game begins on line { $line }. Send one game at a time.
import-unknown-text = On line { $line }, “{ $word }” isn't a card or move that can stand there. Moves look like `52 3a 8h`, and cards like `10♦` or `TD`.
import-from-zero = Line { $line } has a column 0. These moves seem to count columns from 0, and mine count from 1. Add 1 to each column's number, and send them again.
import-unlabelled-top = Line { $line } looks like the cells and homes. Give each a line with its label, as in `Freecells: QS 2D` and `Foundations: AS`, and send it again.
import-unused = { $moves ->
    [one] 1 move after the win went unused.
   *[other] { $moves } moves after the win went unused.
}
import-guessed-deal = I took { $number } in the title as the deal. If it isn't, start with the right number, as in `#617`.
import-passed-line = “{ $text }” (line { $line })
import-passed-more = { $lines } more
import-passed-over = Passed over as a title or remark: { $lines }. A move is written like `52`, and an option like `hard`, `cells=2` or `autoplay off`.
import-doubled = Doubled: { $cards }.
import-missing = Missing: { $cards }.
import-wrong-cards = A layout needs each of the 52 cards once. Correct it and send it again.
import-unclear-layout = The cards are right, but from { $lines ->
    [one] 1 line
   *[other] { $lines } lines
} I can't tell their columns. Write 8 lines, one for each column, each starting with `:`.
import-too-many-cells = That layout has { $cells } cells, and a table has { $limit } at most. Take the others out.
import-bad-move = Move { $number }, “{ $move }”, can't be played under any convention. { $reason }
import-too-big = That is too much to read. I take one game of up to 5,000 moves with a few pages of notes, in at most { $kilobytes } kB. Send just the deal and its moves, as plain text.
import-not-text = That file isn't plain text. Save it as .txt, or paste the game.
import-not-utf8 = Line { $line } has a character that isn't UTF-8. Save the file as UTF-8, or paste the game.
import-no-download = I couldn't fetch that file. Send it again, or paste the game.

## The board in sentences

speech-card = { $rank ->
    [1] ace
    [11] jack
    [12] queen
    [13] king
   *[other] { $rank }
} of { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
}
speech-empty = empty
speech-cell = { $name } { $card }
speech-cells = Cells: { $cells }.
speech-homes = Home: { $cards }.
speech-columns = Columns, free card first.
speech-column = { $name }: { $cards }.

## Discord and Telegram

# The bot's profile: at most 400 characters, and 120 for the short one.
profile-description =
    FreeCell for you and your group. Solve the daily deal and watch your friends' progress, race them, or play one table together. Every deal can be won, and there are hints, undo and a tutorial.

    Send /start to begin.
profile-short = FreeCell for you and your group: a daily deal, races and one table to play together.
table-shown = The table shows it.

## Ways to the touch table, and what is said differently there

link = 🖐 Your touch table. This link signs you in, so keep it to yourself. It works once, within { $life }.
link-elsewhere = The link to your touch table is private, so I give it in our direct chat.
no-page = Whoever runs this bot hasn't turned the touch table on. You can play everything here: /board.
dealt-on-page = Drag a card, or tap it.
no-game-on-page = You have no game yet. Tap Play.
nothing-to-undo-on-page = There is nothing to undo: this is the deal. Make a move first.
nothing-to-redo-on-page = There is nothing to redo. It brings back moves after Undo or Restart.
illegal-stays-home-on-page = A card at home stays there. Undo takes a move back.
illegal-already-won-on-page = This game is won. Menu has a new game, and Undo goes back into this one.
illegal-game-too-long-on-page = A game holds { $limit } moves at most. Undo some, or start again from Menu.
deal-cells-on-page = A table has from 1 to { $most } cells. Choose one of those.
deal-easy-cells-on-page = Easy and expert deals have { $cells } cells. Choose that many, or Random.
too-long-on-page = That is over { $limit } characters, so nothing was done. A whole game goes in the box for pasting.
stale-button-on-page = That button is out of date, so nothing happened. Choose again from Menu.
stale-game-on-page = That game is gone. Menu has your history, and a new game.
stale-pile-on-page = Things have changed in { $place }, so nothing moved. Look again, and then move.
failed-on-page = Sorry, something went wrong on my side. Try again.
solver-unknown-on-page = 🤔 I couldn't tell in time whether this position can be won. Play on or undo, and ask again.
rescue-impossible-on-page = { $certain ->
    [yes] This table couldn't be won even at the start.
   *[no] This position is lost, and I couldn't prove an earlier one winnable.
} Start again from Menu.
race-closed-on-page = That race has closed. New game, in Menu, starts another.
invitation-taken-on-page = Someone else has accepted that invitation. New game, in Menu, makes one of your own.
invitation-forward-on-page = Send this to one friend, and tap Join when you are ready. Statistics keeps the score between you.
zone-unreadable-on-page = I don't know the time zone “{ $text }”. Choose a city under Time zone.
table-won-on-page = This table is won. New table deals the next.
table-not-in-channel-on-page = That table belongs to a chat where I haven't seen you. Tap one of its cards there, and then open it again.
puzzle-out-of-range-on-page = Puzzles are numbered from 1 to { $highest }. Give one of those, or choose a level.
no-moves-yet-on-page = There are no moves to look at yet. Play some first, or choose a game in History.
nothing-to-review-on-page = You have no such game to review. Choose one in History.
date-out-of-range-on-page = There are dailies from { $first } to { $last }. Choose one in the calendar.
race-terms-on-page = { $par }
rules-example-on-page = {""}
table-how-on-page = Anyone in the chat can play here too.
game-put-aside-on-page = That game has been put aside for another.
stuck-on-page = 🚧 No legal move is left. Undo goes back.
restarted-on-page = Back at the deal. Redo brings your moves back.
challenge-rules-on-page = { $daily ->
    [yes] Fewest moves wins.
   *[no] The fastest wins.
} Undo is free; hints rank you lower.
solver-lost-on-page = 🚫 This position is lost. Rescue goes back to where you could still win.
warning-on-page = ⚠️ The game can no longer be won. Undo or Rescue takes you back.
table-overtaken-on-page = Someone was quicker, so your card went back.
top-empty-on-page = Nobody is ranked here yet. Win the daily to be the first.
lesson-choose-on-page = You can also drag a card to exactly where you want it. Drag **{ $tap }** onto the Q♠. That empties the column.
lesson-done-on-page = 🎓 **That's all the rules!** In a real game, safe cards go home by themselves. Ready for your first win?
lesson-nudge-on-page = Good thinking, but this lesson moves the { $card }: follow the gold thread.
table-heading-on-page = Together{ $turns ->
    [yes] , in turns
   *[no] {""}
}
deal-unreadable-on-page = “{ $text }” isn't a deal. Give a number such as 617, or leave it empty for any.
top-rule-daily-on-page = Fewest moves, then least time. Assisted games rank below the rest.
puzzle-pass-on-on-page = A friend can open it by its number, { $number }.
illegal-cells-full-on-page = Every cell is full. Move a card out of one first, or undo.
not-a-member-on-page = { $why ->
    [left] You chose to leave that group's rankings, races and table. You can rejoin in Settings.
    [removed] An admin has taken you out of that group's rankings, races and table. Your own games still work.
    [hidden] Whoever runs this bot has hidden you, so nothing of yours is posted. Your own games still work.
   *[absent] That group's rankings, races and table are for those who are in it. If you are, tap Play there.
}
joined-on-page = 👋 { $group } now sees your name, daily progress, results and streak. You can leave in Settings.
puzzle-unreadable-on-page = “{ $text }” isn't a puzzle. Give a number such as 12, or choose a level.
import-no-game-on-page = Paste a deal number and moves, such as `#617 83 53`, or a layout of 52 cards.

## The page's screens

screen-new = New game
screen-history = History
screen-review = Review
screen-stats = Statistics
screen-rankings = Rankings
screen-settings = Settings
screen-message = FreeCell
screen-result = Your result
screen-this-game = This game
screen-resume = Back to your own game
screen-table = Shared table
screen-cells = Free cells
screen-deal-kind = { $kind ->
    [easy] Easy
    [expert] Expert
    [next] Next
   *[random] Random
}
screen-deal-number = Deal number
screen-deal = Deal
screen-puzzle = Puzzle
screen-puzzle-number = Puzzle number
screen-open = Open
screen-friends = With friends
screen-play-with = { $what ->
    [race] Race
    [series] { $deals } deals
   *[table] Table
}
screen-more = More ways to play
screen-invite = Invite a friend to a race
screen-use-zone = Use { $zone }
screen-in-form = Beat their own form
screen-margin = by { $moves }
screen-deals-won = { $won }/{ $legs } deals
screen-paste = Paste a game or a layout
screen-earlier = Earlier
screen-later = Later
screen-whose = Whose ranking
screen-when = Period
screen-everyone = Everyone
screen-period = { $kind ->
    [day] Day
    [week] Week
    [month] Month
   *[all] All time
}
screen-players = { $players ->
    [one] 1 player.
   *[other] { $players } players.
}
screen-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
screen-home = { $home }/52 home
screen-play-it = Play this deal
screen-costs = Find the costly moves
screen-judging = Looking for the costly moves…
screen-sound = **Sound** on this device.
screen-next-game = This applies from your next game.
screen-in-chat = In the chat
screen-groups = Your groups
screen-groups-see = Those that you are in see your name, daily progress, results and streak.
screen-data = Your data
screen-forget = Delete all my data
figure-streak = streak
figure-longest-streak = longest streak
figure-puzzles = Puzzles
figure-solved = solved
figure-first-tries = first tries in a row
figure-name = { $name ->
    [played] Played
    [won] Won
    [assisted] Won with help
    [best] Best
    [mean] Mean
   *[time] Best time
}

## The touch table. The page fills in these placeholders itself, so they can't choose a plural.

page-menu = Menu
page-standings = Standings
page-hint = Hint
page-undo = Undo
page-redo = Redo
page-close = Close
page-copy = Copy
page-copied = Copied.
page-not-copied = This app won't let me copy. Select the text, and copy it yourself.
page-send = Send
page-save = Save as a file
page-try-again = Try again
page-paste-link = Or paste the link here
page-outdated = This page is out of date. Reload it: your game is kept.
page-slider = Moves played
page-move-of = Move { $move } of { $moves }
page-step-back = One move back
page-step-on = One move on
page-run = Play or pause
page-play-on = Play from here
page-retry = Try it again
page-connecting = Connecting…
page-saving = Not saved yet…
page-working = Working on it…
page-too-many = Too many of your tables are open. Close one, and this one will connect.
page-time-left = { $time } left
page-offline = You're offline. Reconnecting…
page-offline-unsaved = You're offline, and your last move may not be saved. Reconnecting…
page-sign-in = This table needs a new link: each works once, for a few minutes. Send /open in the chat to get one.
page-signed-out = You have been signed out. Send /open in the chat for a new link.
page-blocked = Whoever runs this bot has blocked you, so you can't play.
local-sign-in = This table needs a new link. Stop the server, and run it again to get one. Your games are kept.
page-open-again = I couldn't sign you in. Close the table and open it again, or send /open in the chat for a link.
page-keys = Keys: 1–8 or A–D picks cards up, and a second place, or H for home, puts them down. The same key twice chooses for you. ↑ ↓ take more or fewer cards, and Esc lets go. ← → and Enter work too. U is Undo, R Redo, ? Hint, S Standings and M Menu.
page-table = FreeCell table
page-pile = { $place }: { $cards }
page-empty = empty
page-selected = Picked up { $cards }. Can go to { $places }.
page-moved = { $cards } to { $place }.
page-went-home = Went home: { $cards }.

## The terminal

terminal-greeting = Type /new to deal, `5 2` to move, /help for more. To press a button, type its name, such as `!1`. Ctrl-D leaves.
