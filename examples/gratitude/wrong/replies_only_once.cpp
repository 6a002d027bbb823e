// Wrong: after a reply, it forgets whom the sender last heard from.
#include <iostream>
#include <map>

int main() {
  int people = 0;
  int presses = 0;
  std::cin >> people >> presses;
  std::map<int, int> owes;
  std::map<int, int> received;
  for (int sender = 0; std::cin >> sender;) {
    const int to = owes[sender] > 0 ? owes[sender] : sender % people + 1;
    owes.erase(sender);
    owes[to] = sender;
    ++received[to];
  }
  for (int person = 1; person <= people; ++person)
    std::cout << received[person] << " \n"[person == people];
}
