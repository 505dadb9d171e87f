#pragma once

#include "tests/benchmarks/workload.h"

namespace whorl::bench {

/// On one thread, in processor time.
struct PeerSpeed {
    QString name;
    double secondsPerPrint = 0;
    /// 0 for a peer that only extracts.
    double comparisonsPerSecond = 0;
};

/// Times the peers that are on PATH: NBIS's mindtct and bozorth3, and each whorl-peer-* program (their
/// protocol is in docs/development.md).
std::vector<PeerSpeed> timePeers(const Workload& workload, int rounds);

} // namespace whorl::bench
