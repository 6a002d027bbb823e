// Run as `check input answer feedback_folder/ <output`. Exits with 42 to accept and 43 to reject.
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

// Gives what is wrong with the output, or nothing.
static std::string fault_of(std::istream& input, long long n, long long k) {
  long long lowered = 0;
  long long previous = -1;
  std::string token;
  for (long long i = 1, now = 0; i <= 2 * n + 1 && input >> now; ++i) {
    const std::string position = "position " + std::to_string(i);
    const bool is_peak = i % 2 == 0;
    if (!(std::cin >> token)) return "the output ends before " + position;
    std::istringstream digits(token);
    long long before = 0;
    if (!(digits >> before) || !digits.eof()) return position + " is not an integer";
    if (before != now && !is_peak) return position + " is no peak and must stay as it is";
    if (before != now && before != now - 1) return position + " must stay, or be lowered by 1";
    if (i > 1 && (is_peak ? before <= previous : before >= previous)) {
      return "peak " + std::to_string(i / 2) + " is no longer a peak";
    }
    lowered += now - before;
    previous = before;
  }
  if (std::cin >> token) return "the output goes on after the last height";
  if (lowered == k) return "";
  return "the answer lowers " + std::to_string(lowered) + (lowered == 1 ? " peak" : " peaks") +
         ", but must lower " + std::to_string(k);
}

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  std::ifstream input(argv[1]);
  long long n = 0;
  long long k = 0;
  input >> n >> k;
  const std::string fault = fault_of(input, n, k);
  if (!input) return 2;  // A broken input is the judge's error, and no verdict.
  if (fault.empty()) return 42;
  std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << fault << '\n';
  return 43;
}
