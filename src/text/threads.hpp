// Running one function on several threads.
#pragma once

#include <functional>

namespace clove::text {

// The cores that this process may use.
int usable_cores();

// Calls work(0) on this thread and work(1) .. work(count - 1) on others, as many as the system
// gives. Waits for all, then throws what the first of them threw.
void on_threads(int count, const std::function<void(int)>& work);

}  // namespace clove::text
