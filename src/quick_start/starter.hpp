// Quick starts: many small cases of one program, without loading it for each.
//
// The program is started once, as a server that stops short of the program's own code. For each
// byte from Clove it runs a case on its standard streams, and sends an ExitReport. It either forks
// for the case, or runs it in its own process and then resets that. The servers are in programs/.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string_view>

#include "run/runner.hpp"

namespace clove::quick_start {

// Keeps the server of the last program for the next call. A thread has its own.
class Starter {
 public:
  Starter();
  Starter(const Starter&) = delete;
  Starter& operator=(const Starter&) = delete;
  ~Starter();

  // Nothing if the program has no quick start, or this case cannot have one; a run::Runner then has
  // the answer. The memory that is reported may be the peak of an earlier case.
  std::optional<run::Result> run(const run::Program& program, const run::Limits& limits,
                                 std::string_view input,
                                 const std::atomic<bool>* cancelled = nullptr);

 private:
  struct Server {
    os::Descriptor socket;
    std::vector<std::string> command;
    run::Limits limits;
    bool resets = false;      // it runs the cases in its own process, and not in forks
    double seconds_used = 0;  // by the earlier cases, if it resets
  };

  // One odd case should not slow down a whole search, nor should each case be run twice. So after
  // a kind of start has failed, the next cases do without it, and each time more of them.
  class Pause {
   public:
    void begin();
    bool skips_case();

   private:
    int cases_left_ = 0;
    int next_length_ = 4;
  };

  Server& server_for(const run::Program& program, const run::Limits& limits, bool resets);
  std::optional<run::Result> serve(const run::Program& program, const run::Limits& limits,
                                   const run::Job& job, bool resets);
  void stop_server();

  std::unique_ptr<run::Harness> harness_;
  std::optional<Server> server_;
  Pause resets_pause_;
  Pause forks_pause_;
};

}  // namespace clove::quick_start
