// Booths, in O(T) time however large H is.
//
// Cut the number line into bands at the powers of two: band b runs from 2^(b-1) up to just under
// 2^b. A contribution of w bits lies in band w, and halving moves a bid down one band. So that club
// bids exactly once in each of the bands w, w-1, w-2 and so on. We give out whole bands from the
// top, and need to compare bids only in the band where the slots run out.
#include <algorithm>
#include <array>
#include <iostream>
#include <tuple>
#include <vector>

struct Club {
  long long u = 0;
  int width = 0;  // of u, in bits
  long long slots = 0;
};

int main() {
  std::ios::sync_with_stdio(false);
  long long T = 0;
  long long H = 0;
  std::cin >> T >> H;
  std::vector<Club> clubs(static_cast<std::size_t>(T));
  std::array<long long, 64> clubs_of_width{};
  for (Club& club : clubs) {
    std::cin >> club.u;
    while (club.u >> club.width != 0) ++club.width;
    ++clubs_of_width[static_cast<std::size_t>(club.width)];
  }

  // Go down the bands for as long as every bid in them wins. H counts the slots that are left.
  long long band = 63;
  for (long long bids = 0; band > 0; --band) {
    bids += clubs_of_width[static_cast<std::size_t>(band)];
    if (H < bids) break;
    H -= bids;
  }
  // From band 0 down, all T clubs bid in every band, so one division skips the whole ones.
  if (band == 0) {
    band -= H / T;
    H %= T;
  }

  // Each club has won once in every band above this one that it reaches.
  std::vector<Club*> bidders;
  for (Club& club : clubs) {
    if (club.width < band) continue;
    club.slots = club.width - band;
    bidders.push_back(&club);
  }

  // Bids of one band compare as the contributions do when shifted to one width, which needs no
  // fractions. Then come the tie rules: no slot yet, the larger contribution, the earlier club.
  const auto claim = [&clubs](const Club* club) {
    const long long bid = club->u << (63 - club->width);
    return std::tuple(bid, club->slots == 0, club->u, clubs.data() - club);
  };
  // The H best claims win. Their order does not matter, so there is no need to sort.
  std::nth_element(bidders.begin(), bidders.begin() + H, bidders.end(),
                   [&claim](const Club* a, const Club* b) { return claim(a) > claim(b); });
  std::for_each_n(bidders.begin(), H, [](Club* club) { ++club->slots; });

  for (const Club& club : clubs) std::cout << club.slots << (&club == &clubs.back() ? '\n' : ' ');
}
