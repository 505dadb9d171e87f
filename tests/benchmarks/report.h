#pragma once

#include "tests/benchmarks/own_speed.h"
#include "tests/benchmarks/peers.h"

namespace whorl::bench {

/// Prints a ratio beside its target, and says whether it reaches it.
bool meets(const QString& what, double ratio, double target);

/// Prints the speeds side by side and against their targets. False if one that could be checked was missed.
bool report(const Workload& workload, const OwnSpeed& own, const std::vector<PeerSpeed>& peers);

} // namespace whorl::bench
