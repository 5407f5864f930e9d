"""What the bot counts, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

COMMANDS = Counter("freecell_commands", "Commands and taps handled", ["command", "outcome"])
LATENCY = Histogram("freecell_command_seconds", "Time from a request to its reply", ["command"])
SOLVER_QUEUE = Gauge("freecell_solver_queue", "Searches running or waiting")
PLATFORM_ERRORS = Counter("freecell_platform_errors", "Failed platform calls", ["platform", "kind"])
DAMAGED_RECORDS = Counter("freecell_damaged_records", "Unreadable records that were set aside")
JOBS = Counter("freecell_jobs", "Runs of jobs in the queue", ["kind", "outcome"])
GAMES_BEGUN = Counter("freecell_games_begun", "Games dealt", ["kind"])
GAMES_WON = Counter("freecell_games_won", "Games won, each counted once", ["kind"])
