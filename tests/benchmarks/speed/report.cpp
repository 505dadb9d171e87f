#include "tests/benchmarks/speed/report.h"

#include "tests/benchmarks/support/program.h"

#include <tbb/info.h>

#include <cstdio>

namespace whorl::bench {
namespace {

constexpr double leadOverPeers = 2;
constexpr double gainOfTwoThreads = 1.7;

void printSpeeds(const QString& name, double secondsPerPrint, double comparisonsPerSecond) {
    std::printf("  %-32s %14.2f %22.0f\n", qPrintable(name), 1e3 * secondsPerPrint, comparisonsPerSecond);
}

bool meetsPeerTargets(const OwnSpeed& own, const std::vector<PeerSpeed>& peers) {
    if (peers.empty())
        std::puts("  No peer is on PATH, so the leads over them are not checked.");
    const double ownRate = own.gallerySize / own.search.oneThread.processor;
    bool met = true;
    for (const PeerSpeed& peer : peers) {
        if (peer.comparisonsPerSecond > 0)
            met &= meets("search against " + peer.name, ownRate / peer.comparisonsPerSecond, leadOverPeers);
        if (peer.name.startsWith("mindtct"))
            met &= meets("extraction against " + peer.name,
                         peer.secondsPerPrint / own.extraction.oneThread.processor, leadOverPeers);
    }
    return met;
}

bool meetsThreadTarget(const QString& job, const ThreadTimings& timings, int threads) {
    return threads < 2 || meets(QString("%1 on %2 threads against one").arg(job).arg(threads),
                                timings.oneThread.clock / timings.allThreads.clock, gainOfTwoThreads);
}

} // namespace

bool report(const Workload& workload, const OwnSpeed& own, const std::vector<PeerSpeed>& peers) {
    const int threads = tbb::info::default_concurrency();
    std::printf("%s: %zu prints, %zu of them probes\n", qPrintable(workload.name), workload.prints.size(),
                workload.probes().size());
    std::printf("  %-32s %14s %22s\n", "", "Extraction, ms", "Comparisons a second");
    for (const PeerSpeed& peer : peers)
        printSpeeds(peer.name, peer.secondsPerPrint, peer.comparisonsPerSecond);
    printSpeeds("Whorl", own.extraction.oneThread.processor,
                own.gallerySize / own.search.oneThread.processor);
    printSpeeds(QString("Whorl, %1 threads, by the clock").arg(threads), own.extraction.allThreads.clock,
                own.gallerySize / own.search.allThreads.clock);
    std::printf(
        "  One search of %zu prints: %.1f ms, after %.1f ms to prepare the probe. Mates first: %d of %zu.\n",
        own.gallerySize, 1e3 * own.search.oneThread.processor, 1e3 * own.probePreparation.processor,
        own.matesRankedFirst, workload.probes().size());

    bool met = meetsPeerTargets(own, peers);
    met &= meetsThreadTarget("extraction", own.extraction, threads);
    met &= meetsThreadTarget("search", own.search, threads);
    std::puts("");
    return met;
}

} // namespace whorl::bench
