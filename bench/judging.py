"""The benchmarks of the commands that run other programs."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import (BASELINES, CLOVE, CORES, ROOT, bash, compiled, hold, medians, ms, row, shell,
                     table, timed, times)

SOLUTION = BASELINES / "max_subarray.cpp"
Program = tuple[Path, str]  # its source, and the words that start it in the shell loop


def race_stress(label: str, solution: Program, reference: Program, cases: int, least: int) -> None:
    def seconds_a_case() -> float:
        stress = '"$1" stress tiny.shape "$2" --reference "$3" --seconds 3 --no-causes --json'
        report = json.loads(shell(stress, CLOVE, solution[0], reference[0]))
        return float(report["seconds"] / report["cases"])

    loop = "for ((i = 0; i < $1; i++)); do $2 $i >in; $3 <in >a; $4 <in >b; cmp a b; done"
    looping = timed(bash(loop, cases, compiled("tiny_generator"), solution[1], reference[1]))
    ours, theirs = medians(3, seconds_a_case, lambda: looping() / cases)
    row(label, f"{1 / ours:,.0f} cases/s", f"{1 / theirs:,.0f} cases/s", times(theirs / ours))
    hold(f"speed of stress with {label}", theirs / ours, least)


def bench_stress() -> None:
    table("`stress`", "Clove", "shell loop", "ratio")
    # There are far more of these inputs than any search can try.
    Path("tiny.shape").write_text("t in 1..1\nn in 6..8\na[n] in -999..999\n")
    shell('javac -d . "$1"; cp "$2" .; ln -s "$3" python', BASELINES / "MaxSubarray.java",
          ROOT / "examples/shapes/max_subarray/brute.py", sys.executable)
    cpp = SOLUTION, compiled("max_subarray")
    brute = BASELINES / "max_subarray_brute.cpp", compiled("max_subarray_brute")
    java = BASELINES / "MaxSubarray.java", "java MaxSubarray"
    race_stress("two small C++ programs", cpp, brute, cases=300, least=130)
    race_stress("a Java solution", java, brute, cases=20, least=10)
    race_stress("a Python reference", cpp, (Path("brute.py"), "./python brute.py"), cases=30,
                least=10)


def bench_first() -> None:
    table("`stress` on two programs with `bits/stdc++.h`", "Clove", "`g++` by hand",
          "Clove's time beside it")
    example = ROOT / "examples/shapes/range_sums"
    for name in "mine.cpp", "brute.cpp":
        Path(name).write_text("#include <bits/stdc++.h>\n" + (example / name).read_text())
    shape = str(example / "input.shape")
    command = [CLOVE, "stress", shape, "mine.cpp", "--reference", "brute.cpp"]

    def seconds_until(line: str | None, cache: str | None = None) -> float:
        """Until Clove prints that line, or else ends. The cache is empty unless one is given."""
        environment = os.environ | {"XDG_CACHE_HOME": cache or tempfile.mkdtemp(dir=os.getcwd())}
        shell("echo // edited >>mine.cpp")
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as clove:
            printed = {words: time.perf_counter() for words in clove.stdout or ()}
        if clove.returncode != 1:
            sys.exit("stress found no failure")
        return (printed[line] if line else time.perf_counter()) - start

    compile_each = 'for source; do g++ -O2 -std=gnu++20 $source; done'
    used = tempfile.mkdtemp(dir=os.getcwd())
    for _ in range(3):  # precompiles the header
        seconds_until(None, used)
    shown, ended, both, edited, one = medians(
        5, lambda: seconds_until("input\n"), lambda: seconds_until(None),
        timed(bash(compile_each, "mine.cpp", "brute.cpp")),
        lambda: seconds_until("input\n", used), timed(bash(compile_each, "mine.cpp")))
    for label, ours, theirs, most in (
        ("the first time, until the input is shown", shown, both, 1),
        ("the first time, until it ends with the cause", ended, both, 1.5),
        ("after an edit, until the input is shown", edited, one, 0.5),
    ):
        row(label, ms(ours), ms(theirs), times(ours / theirs))
        hold(f"time of stress {label}", ours / theirs, most=most)


def bench_shrink() -> None:
    table("once the programs are built", "time")
    Path("list.shape").write_text("t in 1..1\nn in 1..2e5\na[n] in -1e9..1e9\n")
    shell("(echo 1 200000; seq 200000) >long.in")
    Path("pair.cpp").write_text(
        "#include <cstdio>\nint main() { int seen = 0; for (int x; scanf(\"%d\", &x) == 1;)"
        " seen |= (x == 31337) + 2 * (x == 171717); return seen == 3; }"
    )
    wrong = ROOT / "examples/booths/wrong/no_newcomer_rule.cpp"
    for label, words, most in (
        ("finding and shrinking the README's failure", ["stress", "booths", str(wrong)], 1),
        ("shrinking 200,000 numbers to two", ["shrink", "list.shape", "pair.cpp", "long.in"], 10),
    ):
        failing = timed(bash('"$@" || exit $(($? != 1)); exit 1', CLOVE, *words))
        failing()  # builds the programs
        [seconds] = medians(3, failing)
        row(label, ms(seconds))
        hold(f"seconds for {label}", seconds, most=most)


def write_tests(folder: str, count: int) -> None:
    shell("mkdir -p $1; for i in $(seq -w $2); do $3 $i | tee $1/$i.in | $4 >$1/$i.ans; done",
          folder, count, compiled("tiny_generator"), compiled("max_subarray"))


def bench_judge() -> None:
    table("`judge`", "Clove", "shell loop", "ratio")
    write_tests("p/data/secret", 200)
    shell("echo 1 >p/.timelimit; touch p/problem.yaml")
    loop = "for t in p/data/secret/*.in; do $1 <$t | cmp - ${t%.in}.ans; done"
    ours, theirs = medians(7, timed([CLOVE, "judge", "p", str(SOLUTION)]),
                           timed(bash(loop, compiled("max_subarray"))))
    row("a package of 200 tiny tests", ms(ours), ms(theirs), times(theirs / ours))
    hold("speed of judge", theirs / ours, least=5)


def bench_grade() -> None:
    table("`grade`", "Clove", "`xargs` on all cores", "Clove's time beside it")
    write_tests("tests", 10)
    # The sources differ, and each run has an empty cache, so that every one is compiled.
    shell('mkdir handed_in; for i in {1..100}; do\n'
          '  (cat "$1"; echo "int student = $i;") >handed_in/$i.c; done',
          BASELINES / "max_subarray.c")
    grade = 'XDG_CACHE_HOME=$(mktemp -dp "$PWD") "$1" grade tests handed_in/*.c --json >grades.json'
    one = ("gcc -O2 $0 -o $0.out -lm; "
           "for t in tests/*.in; do $0.out <$t | cmp - ${t%.in}.ans; done")
    every = 'ls handed_in/*.c | xargs -n 1 -P $1 sh -ec "$2"'
    ours, theirs = medians(3, timed(bash(grade, CLOVE)), timed(bash(every, len(CORES), one)))
    submissions = json.loads(Path("grades.json").read_text())["submissions"]
    if [submission["passed"] for submission in submissions] != [10] * 100:
        sys.exit("grade did not pass every submission")
    row("100 submissions in C, 10 tiny tests", ms(ours), ms(theirs), times(ours / theirs))
    hold("time of grade", ours / theirs, most=1.2)
