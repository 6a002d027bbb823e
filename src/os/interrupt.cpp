#include "os/interrupt.hpp"

#include <atomic>
#include <initializer_list>

namespace clove::os {
namespace {

std::atomic<int> noted_signal = 0;

}  // namespace

void catch_interrupts() {
  struct sigaction action {};  // without SA_RESTART, so that a read from a terminal ends too
  action.sa_handler = [](int signal) { noted_signal = signal; };
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
    sigaction(SIGHUP, &action, nullptr);  // but for nohup
}

bool interrupted() { return noted_signal != 0; }

void throw_if_interrupted() {
  if (interrupted()) throw Interrupted{};
}

void end_if_interrupted() {
  if (noted_signal == 0) return;
  std::signal(noted_signal, SIG_DFL);
  std::raise(noted_signal);
}

SignalsHeld::SignalsHeld() {
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&held, signal);
  pthread_sigmask(SIG_BLOCK, &held, &before_);
}

SignalsHeld::~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

}  // namespace clove::os
