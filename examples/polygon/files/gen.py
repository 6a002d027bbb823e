import sys

largest = int(sys.argv[1])
print(largest, largest - 1)
