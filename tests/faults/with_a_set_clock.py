"""`freecell`, with a clock that starts at CLOCK_STARTS and runs on from there."""

import os
from datetime import datetime

import bot.clock
from bot.cli import main

if __name__ == "__main__":
    real_now = bot.clock.utc_now
    offset = datetime.fromisoformat(os.environ["CLOCK_STARTS"]) - real_now()
    bot.clock.utc_now = lambda: real_now() + offset
    main()
