// Wrong: it settles a vertex when it first reaches it, not when it leaves the queue.
#include <iostream>
#include <map>
#include <queue>
#include <vector>

int main() {
  int n = 0;
  int m = 0;
  std::cin >> n >> m;
  std::vector<std::map<int, int>> edges(n + 1);
  for (int u = 0, v = 0, w = 0; std::cin >> u >> v >> w;) edges[u][v] = edges[v][u] = w;
  std::map<int, long long> distance{{1, 0}};
  std::priority_queue<std::pair<long long, int>> nearest;
  for (nearest.emplace(0, 1); !nearest.empty();) {
    const int u = nearest.top().second;
    nearest.pop();
    for (const auto& [v, w] : edges[u]) {
      if (distance.emplace(v, distance[u] + w).second) nearest.emplace(-distance[v], v);
    }
  }
  std::cout << distance[n] << '\n';
}
