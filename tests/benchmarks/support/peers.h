#pragma once

#include "tests/benchmarks/support/process.h"
#include "tests/benchmarks/support/workload.h"

namespace whorl::bench {

/// On one thread, in processor time.
struct PeerSpeed {
    QString name;
    double secondsPerPrint = 0;
    /// 0 for a peer that only extracts.
    double comparisonsPerSecond = 0;
};

/// Without what a run on a tiny image takes (starting, and making the output files), or decoding the PNG. It
/// leaves mindtct's files in the folder, named `stem`.
double mindtctSeconds(const GreyImage& print, const QTemporaryDir& folder, const QString& stem, int rounds);

/// Times the peers that are on PATH: NBIS's mindtct and bozorth3, and each whorl-peer-* program (their
/// protocol is in docs/development.md).
std::vector<PeerSpeed> timePeers(const Workload& workload, int rounds);

} // namespace whorl::bench
