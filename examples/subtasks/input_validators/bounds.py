import re
import sys

most = int(sys.argv[1]) if len(sys.argv) > 1 else 10**9
line = re.fullmatch(r"([1-9][0-9]*) ([1-9][0-9]*)\n", sys.stdin.read())
sys.exit(42 if line and max(map(int, line.groups())) <= most else 43)
