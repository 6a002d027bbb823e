import sys

sys.exit(1 if int(input()) % 3 == 0 else 42)
