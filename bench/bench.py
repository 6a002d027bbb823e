"""Clove beside its baselines, as whole processes, in one run. See docs/performance.md."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLOVE = str(ROOT / "build/clove")
SHAPES = ROOT / "examples/shapes"

Run = Callable[[], float]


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


def shell(script: str, *arguments: str) -> str:
    command = ["bash", "-eo", "pipefail", "-c", script, "bash", *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def peak_mb(problem: str, source: str) -> float:
    script = 'cat "$3" | /usr/bin/time -f %M "$1" solve "$2" 2>&1 >/dev/null'
    return int(shell(script, CLOVE, problem, source)) * 1024 / 1e6


def compiled(source: Path) -> str:
    shell('g++ -O2 "$1" -o "$2"', str(source), source.stem)
    return "./" + source.stem


def made(kind: str, count: int) -> str:
    name = f"{kind}-{count}.in"
    if not os.path.exists(name):
        maker = str(ROOT / "build/bench/make_input")
        shell('"$1" $2 $3 >$4; sync $4', maker, kind, str(count), name)
    return name


def solve(problem: str, source: str, piped: bool = False) -> Run:
    return timed([CLOVE, "solve", problem], source, piped)


def row(work: str, ours: str, beside: str, ratio: float, target: str = "") -> None:
    print(f"{work:<36}{ours:>11}{beside:>13}{ratio:>8.1f}x  {target}", flush=True)


def heading(title: str) -> None:
    print(f"\n{title:<36}{'Clove':>11}{'beside':>13}{'ratio':>9}  target")


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"


def race(problem: str, baseline: str, source: str, label: str, rounds: int, target: str) -> None:
    program = compiled(ROOT / f"bench/baselines/{baseline}.cpp")
    shell('cmp <("$1" solve $2 <$3) <($4 <$3)', CLOVE, problem, source, program)
    # Each of ours follows another of ours too, since it is over before the caches are warm.
    theirs, *ours = medians(rounds, timed([program], source), *[solve(problem, source)] * 3)
    middle = statistics.median(ours)
    row(f"{label}, {baseline}", ms(middle), ms(theirs), theirs / middle, target)


def bench_solve() -> None:
    small, plain = made("random", 10**5), made("random", 10**7)
    heading("solve, beside a baseline")
    race("booths", "booths_sort", small, "T = 10^5", 51, ">= 10")
    race("booths", "booths_heap", small, "T = 10^5", 21, "")
    race("booths", "booths_sort", plain, "T = 10^7", 5, ">= 35")
    for problem in ("mountain", "gratitude"):
        race(problem, f"{problem}_iostream", made(problem, 10**7), "10^7", 3, "")

    heading("booths at 10^7, beside plain input")
    shell("tr ' ' '\\n' <$1 | sed 's/$/\\r/' >crlf.in; sync crlf.in", plain)
    portable = ["env", "CLOVE_PORTABLE=1", CLOVE, "solve", "booths"]
    variants = {
        "all equal": (solve("booths", made("equal", 10**7)), "<= 2"),
        "all powers of two": (solve("booths", made("powers", 10**7)), "<= 2"),
        "all within 50": (solve("booths", made("close", 10**7)), "<= 2"),
        "values to 10^18": (solve("booths", made("wide", 10**7)), "<= 2"),
        "CRLF after every number": (solve("booths", "crlf.in"), "<= 2"),
        "from a pipe": (solve("booths", plain, piped=True), "<= 3"),
        "without vector code": (timed(portable, plain), ""),
        "only reading the file (cat)": (timed(["cat"], plain), ""),
    }
    for label, (run, target) in variants.items():
        ours, base = medians(9, run, solve("booths", plain))
        row(label, ms(ours), ms(base), ours / base, target)
    print(f"\npeak memory from a pipe: {peak_mb('booths', small):.1f} MB at 10^5 (target 8), "
          f"{peak_mb('booths', plain):.1f} MB at 10^7 (target 100)")


def bench_scale() -> None:
    heading("10^8 numbers, beside 10^7")
    for problem, kind in (("booths", "random"), ("mountain",) * 2, ("gratitude",) * 2):
        sources = [made(kind, 10**8), made(kind, 10**7)]
        large, small = medians(5, *(solve(problem, source) for source in sources))
        target = "" if kind == "gratitude" else "<= 12"
        row(f"{problem}, time", ms(large), ms(small), large / small, target)
        large, small = (peak_mb(problem, source) for source in sources)
        row(f"{problem}, memory", f"{large:.0f} MB", f"{small:.0f} MB", large / small, "<= 12")
        os.remove(sources[0])


def bench_stress() -> None:
    heading("stress, beside the shell loop")
    Path("tiny.shape").write_text("t in 1..1\nn in 1..8\na[n] in -9..9\n")
    generator = compiled(ROOT / "bench/baselines/tiny_generator.cpp")
    solution = ROOT / "bench/baselines/max_subarray.cpp"
    program = compiled(solution)
    brute = SHAPES / "max_subarray/brute.py"
    loop = 'for ((i = 0; i < $1; i++)); do $2 $i >in; $3 <in >a; "${@:4}" <in >b; cmp a b; done'
    for label, reference, command, cases, target in (
        ("two C++ programs", solution, [program], 300, ">= 20"),
        ("a Python reference", brute, [sys.executable, str(brute)], 30, ">= 10"),
    ):

        def seconds_a_case() -> float:
            stress = '"$1" stress tiny.shape "$2" --reference "$3" --seconds 2 --json'
            report = json.loads(shell(stress, CLOVE, str(solution), str(reference)))
            return float(report["seconds"] / report["cases"])

        looping = timed(["bash", "-ec", loop, "bash", str(cases), generator, program, *command])
        ours, theirs = medians(3, seconds_a_case, looping)
        row(label, f"{1 / ours:.0f} /s", f"{cases / theirs:.0f} /s", theirs / cases / ours, target)

    wrong = str(ROOT / "examples/booths/wrong/no_newcomer_rule.cpp")
    find = timed(["bash", "-c", '"$0" stress booths "$1"; test $? = 1', CLOVE, wrong])
    print(f"\nfinding and shrinking, once compiled: {ms(medians(5, find)[0])} (target 1 s)")

    Path("list.shape").write_text("t in 1..1\nn in 1..2e5\na[n] in -1e9..1e9\n")
    shell("(echo 1 200000; seq 200000) >long.in")
    Path("pair.cpp").write_text(
        "#include <cstdio>\nint main() { int seen = 0; for (int x; scanf(\"%d\", &x) == 1;)"
        " seen |= (x == 31337) + 2 * (x == 171717); return seen == 3; }"
    )
    shrink = timed(["bash", "-c", '"$0" shrink list.shape pair.cpp long.in; test $? = 1', CLOVE])
    print(f"shrinking 200,000 numbers to two: {ms(medians(3, shrink)[0])} (target 10 s)")


def bench_judge() -> None:
    heading("judge, beside the shell loop")
    solution = ROOT / "bench/baselines/max_subarray.cpp"
    program = compiled(solution)
    shell(
        "mkdir -p p/data/secret; echo 1 >p/.timelimit; touch p/problem.yaml\n"
        "for t in p/data/secret/{001..200}; do $1 $RANDOM | tee $t.in | $2 >$t.ans; done",
        compiled(ROOT / "bench/baselines/tiny_generator.cpp"), program,
    )
    loop = "for t in p/data/secret/*.in; do $0 <$t | cmp - ${t%.in}.ans; done"
    judging = timed([CLOVE, "judge", "p", str(solution)])
    ours, theirs = medians(7, judging, timed(["bash", "-ec", loop, program]))
    row("a package of 200 tiny tests", ms(ours), ms(theirs), theirs / ours, ">= 3")


def main() -> None:
    benches = (bench_solve, bench_scale, bench_stress, bench_judge)
    parts = {bench.__name__.removeprefix("bench_"): bench for bench in benches}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit("the parts are: " + ", ".join(parts))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_CACHE_HOME=folder, PYTHON=sys.executable)
        for part in sys.argv[1:] or parts:
            parts[part]()


main()
