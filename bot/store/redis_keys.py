"""The names of the bot's keys. All have one of two prefixes, which is all that its user needs."""

VALUES = "freecell:value:"
RANKINGS = "freecell:ranking:"
#: A sorted set: each dump's name at score 0, then the writes, numbered from 1.
JOURNAL = f"{RANKINGS}:journal"
# These two are strings among the rankings, so no backup takes them.
#: Written only to have something for the replicas to confirm.
TOUCHED = f"{RANKINGS}:touched"
#: Exists for as long as no new rewrite of the append-only file may be asked for.
REWRITTEN = f"{RANKINGS}:rewritten"
