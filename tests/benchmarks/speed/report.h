#pragma once

#include "tests/benchmarks/speed/own_speed.h"
#include "tests/benchmarks/support/peers.h"

namespace whorl::bench {

/// Prints the speeds side by side and against their targets. False if one that could be checked was missed.
bool report(const Workload& workload, const OwnSpeed& own, const std::vector<PeerSpeed>& peers);

} // namespace whorl::bench
