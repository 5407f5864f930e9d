"""`freecell solve`: verdicts and winning lines for deals, ranges of deals and layout files."""

import json
import os
import re
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from threading import Event
from typing import Annotated, NoReturn

import typer

from core import solver
from core.board import Board
from core.deals import HIGHEST_DEAL, NORMAL_CELLS, deal, read_deal_number
from core.errors import FreeCellError
from core.moves import CELLS, Move
from core.solver import Shortest, Solution, Verdict

_BAD_TARGET, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141


@dataclass(frozen=True)
class _Position:
    """A target that came from a file."""

    path: str
    board: Board
    #: Its deal, if the file holds an unplayed one.
    number: int | None


_Answer = Solution | Shortest
#: The name to show, the deal's number and the answer.
_Result = tuple[str, int | None, _Answer]
_Batch = Callable[[], list[_Result]]


def solve(
    targets: Annotated[
        list[str],
        typer.Argument(
            metavar="TARGET...", help="A deal, a range such as 1-32000, or a layout file."
        ),
    ],
    cells: Annotated[
        int | None,
        typer.Option(min=0, max=len(CELLS), help="Free cells: 4, or a file's own, by default."),
    ] = None,
    short: Annotated[bool, typer.Option("--short", help="Take longer, for fewer moves.")] = False,
    shortest: Annotated[
        bool, typer.Option("--shortest", help="Prove the fewest moves, in up to 256 MB a core.")
    ] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Cores to use: all by default.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write one JSON object a line.")] = False,
) -> None:
    """Say whether deals can be won, and how. The moves assume autoplay."""
    read = [_read_target(target, cells) for target in targets]
    total = sum(len(target) if isinstance(target, range) else 1 for target in read)
    cells, stopping = NORMAL_CELLS if cells is None else cells, Event()
    batches = _proofs(read, cells, stopping) if shortest else _batches(read, cells, short)
    solved = _in_order(batches, jobs or _cores(), stopping)
    write = _json_line if as_json else _plain_line
    try:
        with _progress(total) as advance, closing(solved):
            # On this thread, so that Ctrl-C can stop a first compilation.
            solver.warm_up()
            for results in solved:
                sys.stdout.write("".join(write(*result) for result in results))
                sys.stdout.flush()
                advance(len(results))
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit(_PIPE_CLOSED) from None


def _read_target(target: str, cells: int | None) -> range | _Position:
    ends = [read_deal_number(end) for end in re.split(r"[-–]|\.\.", target, maxsplit=1)]
    first, last = ends[0], ends[-1]
    if first is None or last is None:
        return _read_file(target, cells)
    if not (1 <= first <= HIGHEST_DEAL and 1 <= last <= HIGHEST_DEAL):
        _refuse(target, f"deals are numbered from 1 to {HIGHEST_DEAL:,}.")
    if first > last:
        _refuse(target, f"a range runs upward. Try {last}-{first}.")
    return range(first, last + 1)


def _read_file(path: str, cells: int | None) -> _Position:
    from bot.locales import translator
    from bot.locales.words import vocabulary
    from bot.markup import plain
    from core.importing import MAX_BYTES, read_game

    try:
        with Path(path).open("rb") as file:
            read = read_game(file.read(MAX_BYTES + 1), vocabulary=vocabulary())
    except FileNotFoundError:
        _refuse(path, "not a deal such as 617, a range such as 1-32000, or a file that exists.")
    except OSError as error:
        _refuse(path, f"can't be read as a file: {error.strerror}.")
    except FreeCellError as error:
        from bot.views.refusals import explain

        _refuse(path, plain(explain(error, translator("en"))))

    game, board = read.game, read.game.board
    if cells is not None:
        if any(board.cells[cells:]):
            _refuse(path, f"a card lies in a cell that --cells {cells} takes away. Allow more.")
        board = replace(board, cells=(board.cells + (None,) * cells)[:cells])
    if read.passed_over:
        from bot.views.transfer import passed_over

        _tell(path, plain(passed_over(translator("en"), read.passed_over)))
    return _Position(path, board, None if game.cursor else game.start.number)


def _tell(target: str, words: str) -> None:
    typer.echo(" ".join(f"{target}: {words}".split()), err=True)


def _refuse(target: str, reason: str) -> NoReturn:
    _tell(target, reason)
    raise typer.Exit(_BAD_TARGET)


def _batches(targets: Sequence[range | _Position], cells: int, short: bool) -> Iterator[_Batch]:
    def solve_deals(numbers: range) -> list[_Result]:
        solutions = solver.solve_deals(numbers, cells=cells, short=short)
        return [(f"#{n}", n, solution) for n, solution in zip(numbers, solutions, strict=True)]

    def solve_position(position: _Position) -> list[_Result]:
        return [(position.path, position.number, solver.solve(position.board, short=short))]

    # A batch can't be interrupted, so it is sized to take about a tenth of a second.
    size = 4 if short else {4: 500, 3: 50}.get(cells, 8)
    for target in targets:
        if isinstance(target, range):
            for start in range(0, len(target), size):
                yield partial(solve_deals, target[start : start + size])
        else:
            yield partial(solve_position, target)


def _proofs(targets: Sequence[range | _Position], cells: int, stopping: Event) -> Iterator[_Batch]:
    def prove(name: str, number: int | None, board: Board) -> list[_Result]:
        return [(name, number, solver.shortest(board, stop=stopping.is_set))]

    for target in targets:
        if isinstance(target, range):
            yield from (partial(prove, f"#{n}", n, deal(n, cells)) for n in target)
        else:
            yield partial(prove, target.path, target.number, target.board)


def _in_order(
    batches: Iterator[_Batch], jobs: int, stopping: Event
) -> Generator[list[_Result], None, None]:
    """Run batches on threads, and only so far ahead that a slow reader can't fill the memory."""
    pool = ThreadPoolExecutor(jobs)
    running: deque[Future[list[_Result]]] = deque()
    try:
        for batch in batches:
            running.append(pool.submit(batch))
            if len(running) > 8 * jobs or running[0].done():
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        stopping.set()
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def _progress(total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if there are several deals and someone to see it."""
    if total == 1 or not sys.stderr.isatty():
        yield lambda _solved: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        # Results scroll above the bar on a terminal, and go straight to a file or a pipe.
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        yield partial(progress.advance, progress.add_task("Solving", total=total))


#: Spelling the moves of a deal afresh would take a quarter as long as solving it.
_spell: Callable[[Move], str] = cache(str)


def _json_line(_name: str, number: int | None, solution: _Answer) -> str:
    moves = list(map(_spell, solution.moves))
    fields: dict[str, object] = {"deal": number, "verdict": solution.verdict, "moves": moves}
    if isinstance(solution, Shortest):
        fields["proven"] = solution.proven
    return json.dumps(fields) + "\n"


def _plain_line(name: str, _number: int | None, solution: _Answer) -> str:
    if solution.verdict is Verdict.UNWINNABLE:
        return f"{name}: unwinnable\n"
    if solution.verdict is Verdict.UNKNOWN:
        return f"{name}: unknown (the search ran out of room)\n"
    count = len(solution.moves)
    heading = f"{name}: winnable in {count} {'move' if count == 1 else 'moves'}"
    if isinstance(solution, Shortest):
        heading += " (the fewest, proven)" if solution.proven else " (best known)"
    return f"{heading}: {' '.join(map(_spell, solution.moves))}\n" if count else f"{heading}\n"
