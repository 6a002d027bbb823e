// Gratitude, in O(N + M) time.
//
// Where a message goes depends only on who last wrote to its sender. So we remember that for each
// person, and play the presses in order.
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::size_t N = 0;
  std::size_t M = 0;
  std::cin >> N >> M;
  std::vector<std::size_t> last_heard_from(N + 1);  // People count from 1, so 0 means nobody.
  std::vector<int> received(N + 1);

  for (std::size_t s = 0; M > 0 && std::cin >> s; --M) {
    // Reply if there is anybody to reply to, and otherwise write to the next person round the ring.
    const std::size_t to = last_heard_from[s] != 0 ? last_heard_from[s] : s % N + 1;
    last_heard_from[to] = s;  // The sender's own entry stays, so a second press replies again.
    ++received[to];
  }

  for (std::size_t s = 1; s <= N; ++s) std::cout << received[s] << (s < N ? ' ' : '\n');
}
