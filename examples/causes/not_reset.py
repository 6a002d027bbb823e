# Wrong: the set is kept from one test to the next.
seen: set[str] = set()
for _ in range(int(input())):
    input()
    seen.update(input().split())
    print(len(seen))
