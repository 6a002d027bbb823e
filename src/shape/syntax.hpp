#pragma once

#include "shape/limits.hpp"
