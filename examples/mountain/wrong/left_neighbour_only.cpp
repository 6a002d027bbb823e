// Wrong: it lowers a peak without looking at what comes after it.
#include <iostream>

int main() {
  int peaks = 0;
  int raised = 0;
  int valley = 0;
  std::cin >> peaks >> raised >> valley;
  std::cout << valley;
  for (int peak = 0; std::cin >> peak;) {
    if (raised > 0 && peak - 1 > valley) --peak, --raised;
    std::cin >> valley;
    std::cout << ' ' << peak << ' ' << valley;
  }
  std::cout << '\n';
}
