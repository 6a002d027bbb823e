import re
import sys

largest = 1000 if sys.argv[-2:] == ["--group", "small"] else 10**9
line = sys.stdin.read()
assert re.fullmatch(r"[1-9]\d* [1-9]\d*\n", line), "expected two positive integers"
assert max(map(int, line.split())) <= largest, f"a number is over {largest}"
