// The base of programs that differ from others only in how the solution is run.
#pragma once

#include "stress/host.hpp"

namespace clove::stress {

class ForwardingPrograms : public Programs {
 public:
  explicit ForwardingPrograms(std::unique_ptr<Programs> real) : real_(std::move(real)) {}

  judge::Rejection run_validator(std::string_view input) override {
    return real_->run_validator(input);
  }
  std::string run_generator(const judge::GeneratorCall& call, std::uint64_t seed) override {
    return real_->run_generator(call, seed);
  }
  judge::Outcome run_reference(const judge::Case& test, const run::Limits& limits,
                               Start start) override {
    return real_->run_reference(test, limits, start);
  }

 protected:
  Programs& real() { return *real_; }

 private:
  std::unique_ptr<Programs> real_;
};

}  // namespace clove::stress
