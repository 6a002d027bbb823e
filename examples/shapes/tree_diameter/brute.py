n = int(input())
edges = [tuple(map(int, input().split())) for _ in range(n - 1)]
distance = [[0 if u == v else n for v in range(n + 1)] for u in range(n + 1)]
for u, v in edges:
    distance[u][v] = distance[v][u] = 1
for via in range(1, n + 1):
    for row in distance:
        row[:] = [min(direct, row[via] + rest) for direct, rest in zip(row, distance[via])]
print(max(max(row[1:]) for row in distance[1:]))
