// Wrong: it takes it that a longest path starts at vertex 1.
#include <algorithm>
#include <iostream>
#include <vector>

std::vector<std::vector<int>> neighbours;

int depth_below(int vertex, int parent) {
  int depth = 0;
  for (const int next : neighbours[vertex]) {
    if (next != parent) depth = std::max(depth, 1 + depth_below(next, vertex));
  }
  return depth;
}

int main() {
  int n = 0;
  std::cin >> n;
  neighbours.resize(n + 1);
  for (int u = 0, v = 0; std::cin >> u >> v;) {
    neighbours[u].push_back(v);
    neighbours[v].push_back(u);
  }
  std::cout << depth_below(1, 0) << '\n';
}
