#pragma once

namespace whorl {

/// Call once at start-up: workflows then use at most `count` threads (0 for all cores), and the libraries
/// beneath them start none of their own.
void useThreads(int count = 0);

} // namespace whorl
