"""`freecell`, but SIGUSR1 stops any file from being written, and SIGUSR2 allows it again."""

import resource
import signal

from bot.cli import main


def limit_files_to(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))
    print("{}", flush=True)  # The test waits for this line.


if __name__ == "__main__":
    usual, _ = resource.getrlimit(resource.RLIMIT_FSIZE)
    signal.signal(signal.SIGUSR1, lambda *_: limit_files_to(0))
    signal.signal(signal.SIGUSR2, lambda *_: limit_files_to(usual))
    main()
