"""Clove beside its baselines, as whole processes, in one run. See docs/performance.md."""

import os
import sys
import tempfile

from judging import bench_first, bench_grade, bench_judge, bench_shrink, bench_stress
from measure import missed_goals
from solving import bench_inputs, bench_load, bench_scale, bench_solve

BENCHES = (bench_solve, bench_inputs, bench_load, bench_scale,
           bench_first, bench_stress, bench_shrink, bench_judge, bench_grade)


def main() -> None:
    parts = {bench.__name__.removeprefix("bench_"): bench for bench in BENCHES}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit("the parts are: " + ", ".join(parts))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_CACHE_HOME=folder, XDG_CONFIG_HOME=folder, PYTHON=sys.executable)
        for part in dict.fromkeys(sys.argv[1:]) or parts:
            parts[part]()
    for miss in missed_goals:
        print("missed:", miss, file=sys.stderr)


main()
