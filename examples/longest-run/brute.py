"""The longest run of numbers in which each is greater than the one before it."""
n = int(input())
a = list(map(int, input().split()))
print(max(end - start for start in range(n) for end in range(start + 1, n + 1)
          if all(a[i - 1] < a[i] for i in range(start + 1, end))))
