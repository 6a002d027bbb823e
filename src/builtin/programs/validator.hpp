// A strict reader for an input validator, which exits with 42 to accept and with 43 to reject.
#include <charconv>
#include <cstdlib>
#include <iostream>
#include <string>

class Validator {
 public:
  // Reads one number, which has no "+" or leading zero, and the space or line end `after` it.
  int number(const std::string& name, int low, int high, char after) {
    std::string digits;
    while (digits.size() < 12 && std::cin.peek() >= '0' && std::cin.peek() <= '9') {
      digits += static_cast<char>(std::cin.get());
    }
    int value = -1;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    require(digits == std::to_string(value) && value >= low && value <= high,
            name + ": expected " + std::to_string(low) + " to " + std::to_string(high));
    column_ += digits.size();
    require(std::cin.get() == after,
            after == ' ' ? "expected a space" : "expected the end of the line");
    line_ += after == '\n';
    column_ = after == '\n' ? 1 : column_ + 1;
    return value;
  }

  void require(bool holds, const std::string& complaint) const {
    if (holds) return;
    std::cerr << "input:" << line_ << ':' << column_ << ": " << complaint << '\n';
    std::exit(43);
  }

  // Gives the exit code, once all has been read.
  [[nodiscard]] int finish() const {
    require(std::cin.peek() == std::char_traits<char>::eof(), "expected the end of the input");
    return 42;
  }

 private:
  std::size_t line_ = 1;
  std::size_t column_ = 1;
};
