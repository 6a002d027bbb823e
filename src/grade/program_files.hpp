#pragma once

#include "building/program_files.hpp"

namespace clove::grade {

using building::is_source;
using building::program_among;
using building::ProgramFiles;
using building::refuse_empty_or_huge;

}  // namespace clove::grade
