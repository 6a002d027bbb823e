// Wrong: it floods only down and to the right.
#include <iostream>
#include <string>
#include <vector>

std::vector<std::string> grid;

bool flood(std::size_t y, std::size_t x) {
  if (y == grid.size() || grid[y][x] != '#') return false;
  grid[y][x] = '.';
  flood(y + 1, x);
  flood(y, x + 1);
  return true;
}

int main() {
  std::size_t h = 0;
  std::size_t w = 0;
  std::cin >> h >> w;
  grid.resize(h);
  for (std::string& row : grid) std::cin >> row;
  int islands = 0;
  for (std::size_t cell = 0; cell < h * w; ++cell) islands += flood(cell / w, cell % w);
  std::cout << islands << '\n';
}
