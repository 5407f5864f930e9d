"""A process of the `ProcessPool`: it does each piece of work that it reads, until input ends."""

import os
import pickle
import signal
import struct
import sys

#: Comes before each pickle.
SIZE = struct.Struct("!Q")


def serve(niceness: int) -> None:
    # A terminal or systemd signals the whole group, and the parent decides what is finished.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    questions, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while header := questions.read(SIZE.size):
        question = questions.read(*SIZE.unpack(header))
        try:
            answer = pickle.dumps((pickle.loads(question)(), None))
        except Exception as error:
            answer = pickle.dumps((None, error))
        answers.write(SIZE.pack(len(answer)) + answer)
        answers.flush()


if __name__ == "__main__":
    serve(int(sys.argv[1]))
