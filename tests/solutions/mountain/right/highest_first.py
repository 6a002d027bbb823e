peaks, raised, *heights = map(int, open(0).read().split())
by_room = sorted(range(1, 2 * peaks, 2), key=lambda i: max(heights[i - 1:i + 2:2]) - heights[i])
for i in by_room[:raised]:
    heights[i] -= 1
print(*heights)
