"""Timing whole processes, and printing the results as the tables of docs/performance.md."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BASELINES = ROOT / "bench/baselines"
CLOVE = str(ROOT / "build/clove")
CORES = sorted(os.sched_getaffinity(0))

Run = Callable[[], float]  # does the work once, and gives the seconds that it took

missed_goals: list[str] = []


def timed(command: Sequence[str], source: str = os.devnull, piped: bool = False) -> Run:
    """A run with standard input from a file, or from `cat`, and its output thrown away."""
    words, environment = list(command), dict(os.environ)

    def run() -> float:
        with open(source, "rb") as file, open(os.devnull, "wb") as nowhere:
            start = time.perf_counter()
            if piped:
                with subprocess.Popen(["cat"], stdin=file, stdout=subprocess.PIPE) as cat:
                    subprocess.run(command, stdin=cat.stdout, stdout=nowhere, check=True)
            else:
                streams = [(os.POSIX_SPAWN_DUP2, file.fileno(), 0),
                           (os.POSIX_SPAWN_DUP2, nowhere.fileno(), 1)]
                child = os.posix_spawnp(command[0], words, environment, file_actions=streams)
                if os.waitpid(child, 0)[1] != 0:
                    sys.exit(f"{command} failed")
            return time.perf_counter() - start

    return run


def medians(rounds: int, *runs: Run) -> list[float]:
    """The runs take turns, so that a slow spell of the machine hits them alike."""
    times = [[run() for run in runs] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times)]


def bash(script: str, *arguments: object) -> list[str]:
    return ["bash", "-eo", "pipefail", "-c", script, "bash", *map(str, arguments)]


def shell(script: str, *arguments: object) -> str:
    command = bash(script, *arguments)
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def compiled(baseline: str, *flags: str) -> str:
    if not os.path.exists(baseline):
        shell('g++ -O2 "$@"', BASELINES / f"{baseline}.cpp", "-o", baseline, *flags)
    return "./" + baseline


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def times(ratio: float) -> str:
    return f"{ratio:.{2 if ratio < 2 else 1 if ratio < 20 else 0}f}×"


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    print("|---" * len(headings) + "|")


def hold(work: str, figure: float, least: float = 0, most: float = float("inf")) -> None:
    """Notes a figure that misses its goal. Goals stay out of the tables."""
    if not least <= figure <= most:
        goal = f"at least {least}" if figure < least else f"at most {most}"
        missed_goals.append(f"{work}: {figure:.2f}, where the goal is {goal}")
