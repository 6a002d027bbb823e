"""The benchmarks of `clove solve`."""

import math
import os
import statistics
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from measure import (CLOVE, CORES, ROOT, Run, bash, compiled, hold, medians, ms, row, shell, table,
                     timed, times)

USUAL_KIND = {"booths": "random", "mountain": "mountain", "gratitude": "gratitude"}


def made(kind: str, power: int) -> str:
    """The name of an input of 10^power numbers."""
    name = f"{kind}-{power}.in"
    if not os.path.exists(name):
        shell('"$1" $2 $3 >$4; sync $4', ROOT / "build/bench/make_input", kind, 10**power, name)
    return name


def solve(problem: str, source: str, piped: bool = False) -> Run:
    return timed([CLOVE, "solve", problem], source, piped)


def peak_mb(problem: str, source: str) -> float:
    script = 'cat "$3" | /usr/bin/time -f %M "$1" solve "$2" 2>&1 >/dev/null'
    return int(shell(script, CLOVE, problem, source)) * 1024 / 1e6


def race(baseline: str, power: int, rounds: int, least: float = 0) -> None:
    problem = baseline.split("_")[0]
    source = made(USUAL_KIND[problem], power)
    program = compiled(baseline, *["-static"] * baseline.endswith("_tuned"))
    shell('cmp <("$1" solve $2 <$3) <($4 <$3)', CLOVE, problem, source, program)
    # Each of ours follows another of ours too, since it is over before the caches are warm.
    theirs, *three = medians(rounds, timed([program], source), *[solve(problem, source)] * 3)
    ours = statistics.median(three)
    row(f"`{problem}`, 10^{power} numbers", ms(ours), f"`{baseline}`, {ms(theirs)}",
        times(theirs / ours))
    hold(f"speed beside {baseline} at 10^{power}", theirs / ours, least)


def bench_solve() -> None:
    table("`solve`", "Clove", "baseline", "ratio")
    race("booths_tuned", 5, rounds=201, least=3.5)
    race("booths_sort", 5, rounds=51, least=10)
    race("booths_heap", 5, rounds=11)
    race("booths_tuned", 7, rounds=11, least=18)
    race("booths_sort", 7, rounds=5, least=35)
    race("mountain_iostream", 7, rounds=5, least=22)
    race("gratitude_iostream", 7, rounds=3, least=28)


def bench_inputs() -> None:
    table("`booths` at 10^7, with", "time, beside plain input")
    plain = made("random", 7)
    shell("tr ' ' '\\n' <$1 | sed 's/$/\\r/' >crlf.in; sync crlf.in", plain)
    portable = ["env", "CLOVE_PORTABLE=1", CLOVE, "solve", "booths"]
    for label, run, most in (
        ("all values equal", solve("booths", made("equal", 7)), 2),
        ("all powers of two", solve("booths", made("powers", 7)), 2),
        ("all within 50 of each other", solve("booths", made("close", 7)), 2),
        ("values up to 10^18", solve("booths", made("wide", 7)), 2),
        ("CRLF after every number", solve("booths", "crlf.in"), 2),
        ("a pipe", solve("booths", plain, piped=True), 3),
        ("no vector code", timed(portable, plain), math.inf),
        ("only `cat` reading the file", timed(["cat"], plain), math.inf),
    ):
        ours, base = medians(9, run, solve("booths", plain))
        row(label, times(ours / base))
        hold(f"time with {label}", ours / base, most=most)


@contextmanager
def every_core_busy() -> Iterator[None]:
    """The loops end by themselves too, should this process be killed."""
    loop = bash("while kill -0 $PPID; do :; done 2>/dev/null")
    with ExitStack() as stack:
        for core in CORES:
            busy = stack.enter_context(subprocess.Popen(["taskset", "-c", str(core), *loop]))
            stack.callback(busy.kill)
        yield


def bench_load() -> None:
    table("while other work fills every core", "Clove", "on one thread", "ratio")
    source = made("random", 7)
    runs = [timed(["taskset", "-c", ",".join(map(str, cores)), CLOVE, "solve", "booths"], source)
            for cores in (CORES, CORES[:1])]
    with every_core_busy():
        ours, alone = medians(31, *runs)
    row("`booths`, 10^7 numbers", ms(ours), ms(alone), times(alone / ours))
    hold("speed under load beside one thread", alone / ours, least=1)


def bench_scale() -> None:
    table("10^8 numbers", "time", "beside 10^7", "memory", "beside 10^7")
    for problem, kind in USUAL_KIND.items():
        sources = [made(kind, 8), made(kind, 7)]
        long, short = medians(5, *(solve(problem, source) for source in sources))
        large, small = (peak_mb(problem, source) for source in sources)
        row(f"`{problem}`", ms(long), times(long / short), f"{large:,.0f} MB", times(large / small))
        if problem != "gratitude":  # whose ring outgrows the caches
            hold(f"growth of the time of {problem}", long / short, most=12)
        hold(f"growth of the memory of {problem}", large / small, most=12)
        os.remove(sources[0])

    table("`booths` from a pipe", "peak memory")
    for power, most in ((5, 8), (7, 100)):
        peak = peak_mb("booths", made("random", power))
        row(f"10^{power} numbers", f"{peak:.1f} MB")
        hold(f"megabytes at 10^{power}", peak, most=most)
