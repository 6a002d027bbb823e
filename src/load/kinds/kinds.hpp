// The kinds of thing that PROBLEM can be. Each has a file here, and a place in `all_kinds`.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "guess/guess.hpp"
#include "judge/problem.hpp"
#include "load/purpose.hpp"
#include "load/settings.hpp"

namespace clove::load {

struct Request {
  const std::string& name;
  Needs needs;
  const GivenOptions& given;
  int jobs;
  const text::Observer& observer;
  const std::vector<guess::Sample>& more_samples;  // a guessed shape must fit these too
};

// The programs that the settings name are not built yet.
struct Loaded {
  Settings settings;  // the problem's own, under those given
  judge::Problem problem = {};
};

struct Kind {
  const char* description = nullptr;  // such as "a .shape file"
  const char* commands = nullptr;  // those that it serves, to tell a user who gives it to another
  bool (*recognises)(const std::string& name) = nullptr;
  bool (*serves)(Purpose purpose) = nullptr;
  // Throws if it lacks a part that is needed.
  Loaded (*load)(const Request& request) = nullptr;
};

extern const Kind built_in_kind, package_kind, polygon_kind, folder_kind, shape_kind,
    generator_kind;

// The first that recognises a name has it.
inline constexpr std::array all_kinds{&built_in_kind, &package_kind, &polygon_kind,
                                      &folder_kind,   &shape_kind,   &generator_kind};

}  // namespace clove::load
