# Wrong: count() skips occurrences that overlap.
text, pattern = input(), input()
print(text.count(pattern))
