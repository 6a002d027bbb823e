h, w = map(int, input().split())
land = {(y, x) for y in range(h) for x, cell in enumerate(input()) if cell == "#"}
islands = 0
while land:
    islands += 1
    shore = {land.pop()}
    while shore:
        steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
        shore = land & {(y + dy, x + dx) for y, x in shore for dy, dx in steps}
        land -= shore
print(islands)
