#include "engine/workflows/threads.h"
#include "tests/benchmarks/image_speed.h"
#include "tests/benchmarks/report.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) try {
    using namespace whorl;
    using namespace whorl::bench;
    const QCoreApplication application(argc, argv);

    std::vector<std::string> folders;
    WorkloadSize workloadSize;
    GallerySize gallerySize;
    int rounds = 3;
    CLI::App options(
        "Times extraction and search beside the peers on PATH. Exits with 1 if a target is missed.");
    options.add_option("folders", folders, "Each with gallery.csv and probes.csv; generated prints if none");
    bool wsq = false;
    bool scans = false;
    options.add_flag("--wsq", wsq, "Time WSQ beside cwsq and dwsq instead");
    options.add_flag("--scans", scans, "Measure the opening of a large scan instead")->excludes("--wsq");
    options.option_defaults()->always_capture_default();
    const auto addCount = [&](const char* name, auto& count, const char* help) {
        options.add_option(name, count, help)->check(CLI::Range(1, 10'000'000));
    };
    addCount("--probes", workloadSize.probes, "Prints to search with");
    addCount("--strangers", workloadSize.strangers, "Prints of other people, from which the gallery is made");
    addCount("--gallery", gallerySize.entries, "Entries in Whorl's gallery");
    addCount("--distinct", gallerySize.distinct, "How many of those entries differ");
    addCount("--rounds", rounds, "Each time is the best of this many");
    CLI11_PARSE(options, argc, argv);

    useThreads();
    if (wsq || scans)
        return (wsq ? benchmarkWsq(rounds) : benchmarkScans()) ? 0 : 1;
    bool met = true;
    const auto measure = [&](const Workload& workload) {
        const OwnSpeed own = timeWhorl(workload, gallerySize, rounds);
        met &= report(workload, own, timePeers(workload, rounds));
    };
    for (const std::string& folder : folders)
        measure(folderWorkload(QString::fromStdString(folder), workloadSize));
    if (folders.empty())
        for (const ImpressionKind kind : {ImpressionKind::Flat, ImpressionKind::Rolled})
            measure(generatedWorkload(kind, workloadSize));
    return met ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "whorl-bench: " << error.what() << '\n';
    return 1;
}
