#include "engine/formats/io/file.h"
#include "engine/workflows/demo.h"
#include "engine/workflows/file_lists.h"
#include "engine/workflows/threads.h"
#include "tests/benchmarks/peer_process.h"
#include "tests/benchmarks/report.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <sys/resource.h>

#include <iostream>

namespace whorl::bench {
namespace {

struct ProbeSet {
    QString name;
    bool marks = false;
    std::vector<Query> queries = {};
    /// Each query's.
    QStringList mates = {};
};

/// A subject is named after its gallery file's hash, so that sets which share a gallery enrol it once.
ProbeSet enrolSet(Case& target, const QString& folder, bool marks) {
    std::vector<ManifestRow> gallery =
        readManifest(QDir(folder).filePath("gallery.csv"), ManifestUse::Enrolment);
    std::map<QString, QString> names;
    for (ManifestRow& row : gallery) {
        names.try_emplace(row.subject, toHex(sha256(readFile(row.file))).left(16));
        row.subject = names[row.subject];
    }
    enrol(target, enrolItemsOf(gallery), {}, Job(), {});
    std::vector<ManifestRow> probes =
        readManifest(QDir(folder).filePath("probes.csv"), ManifestUse::Enrolment);
    std::erase_if(probes, [&](const ManifestRow& row) { return !names.contains(row.subject); });
    ProbeSet set{QDir(folder).dirName(), marks, queriesOf(probes)};
    for (const ManifestRow& probe : probes)
        set.mates << names[probe.subject];
    return set;
}

SearchOptions optionsFor(const ProbeSet& set, const QString& index) {
    return {.mark = set.marks, .index = index, .everyFinger = true};
}

/// Of the queries given, those whose mate does not come first.
std::vector<std::size_t> missesOf(Searcher& searcher, Case& target, const ProbeSet& set,
                                  const std::vector<std::size_t>& chosen, const QString& index) {
    std::vector<Query> queries;
    queries.reserve(chosen.size());
    for (const std::size_t query : chosen)
        queries.push_back(set.queries[query]);
    std::vector<std::size_t> misses;
    searcher.search(target, queries, optionsFor(set, index), Job(), [&](const SearchOutcome& outcome) {
        const std::vector<Candidate>& list = outcome.search.candidates;
        if (list.empty() ||
            list.front().reference != set.mates[static_cast<qsizetype>(chosen[outcome.query])])
            misses.push_back(chosen[outcome.query]);
    });
    return misses;
}

std::vector<std::size_t> spread(const ProbeSet& set, std::size_t most) {
    std::vector<std::size_t> chosen(std::min(most, set.queries.size()));
    for (std::size_t i = 0; i < chosen.size(); ++i)
        chosen[i] = i * set.queries.size() / chosen.size();
    return chosen;
}

/// One search by a program of its own: by the clock from start to exit, and its peak memory.
bool measureFirstSearch(const QString& casePath, const ProbeSet& set, const QString& index) {
    const QTemporaryDir folder;
    const PrintSource& file = set.queries.front().files.front();
    QStringList words{"search",  casePath, QFileInfo(file.path).absoluteFilePath(), "--position", "unknown",
                      "--index", index};
    if (file.ppi)
        words << "--ppi" << QString::number(*file.ppi);
    const Timing timing = bestTiming(
        1, 1, [&] { runProgram(folder, QCoreApplication::applicationDirPath() + "/whorl-cli", words); });
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const double gigabytes = usage.ru_maxrss * 1024 / 1e9;
    std::printf("  whorl-cli search --index %s: %.2f s; peak memory of any so far %.2f GB\n",
                qPrintable(index), timing.clock, gigabytes);
    return gigabytes < 6;
}

struct Rates {
    double byDefault = 0;
    double withoutIndex = 0;
};

/// Whole searches from file to saved list, in gallery entries a second of processor time on one thread.
Rates measureRates(Searcher& searcher, Case& target, const ProbeSet& set, double entries) {
    const auto seconds = [&](const QString& index, std::size_t count, int rounds) {
        const auto chosen = spread(set, count);
        return bestTiming(rounds, chosen.size(), [&] { missesOf(searcher, target, set, chosen, index); });
    };
    seconds("auto", 1, 1);
    const double alone = seconds("auto", 1, 2).clock;
    useThreads(1);
    const double usual = seconds("auto", set.marks ? 6 : 16, 2).processor;
    const double whole = seconds("none", 3, 1).processor;
    useThreads();
    std::printf("  %-8s default %.3f s, none %.3f s on one thread; one default search on all cores %.3f s\n",
                qPrintable(set.name), usual, whole, alone);
    return {entries / usual, entries / whole};
}

/// Comparing everything takes seconds a query, so it is run only where the default search misses.
bool measureLosses(Searcher& searcher, Case& target, const std::vector<ProbeSet>& sets, bool marks) {
    std::size_t lost = 0, found = 0;
    for (const ProbeSet& set : sets) {
        if (set.marks != marks)
            continue;
        const auto misses = missesOf(searcher, target, set, spread(set, set.queries.size()), "auto");
        const std::size_t anyway = missesOf(searcher, target, set, misses, "none").size();
        std::printf("  %-8s %zu searches: the default misses %zu, of which none finds %zu\n",
                    qPrintable(set.name), set.queries.size(), misses.size(), misses.size() - anyway);
        lost += misses.size() - anyway;
        found += set.queries.size() - anyway;
    }
    const bool met = 100 * lost <= (marks ? 3 : 1) * found;
    std::printf("  %s lost: %zu of %zu: %s\n", marks ? "Marks" : "Prints", lost, found,
                met ? "met" : "MISSED");
    return met;
}

struct Plan {
    std::vector<std::string> prints, marks;
    std::int64_t distractors = 1'000'000;
    std::string casePath;
    bool skipLosses = false;
};

bool run(const Plan& plan) {
    const QTemporaryDir scratch(QDir::current().filePath("whorl-bench-XXXXXX"));
    const QString casePath = QFileInfo(plan.casePath.empty() ? scratch.filePath("large.whorl")
                                                             : QString::fromStdString(plan.casePath))
                                 .absoluteFilePath();
    if (!QFile::exists(casePath)) {
        const Timing making = bestTiming(
            1, 1, [&] { createDemoCase(casePath, {.people = 0, .distractors = plan.distractors}, Job()); });
        std::printf("Made in %.1f s (%.1f s of processor time)\n", making.clock, making.processor);
    }
    Case target(casePath);
    std::vector<ProbeSet> sets;
    for (const bool marks : {false, true})
        for (const std::string& folder : marks ? plan.marks : plan.prints)
            sets.push_back(enrolSet(target, QString::fromStdString(folder), marks));
    const auto entries = static_cast<double>(countSamples(target, SampleRole::Known));
    std::printf("%.0f prints, %.2f GB\n", entries, QFileInfo(casePath).size() / 1e9);
    bool met = measureFirstSearch(casePath, sets.front(), "auto") &&
               measureFirstSearch(casePath, sets.front(), "none");

    // The distractors are rolled, but the fastest peer on any set is the one to beat.
    double peerRate = 0;
    for (const std::string& folder : plan.prints)
        for (const PeerSpeed& peer : timePeers(folderWorkload(QString::fromStdString(folder), {8, 60}), 2))
            peerRate = std::max(peerRate, peer.comparisonsPerSecond);
    std::printf("  The fastest peer: %.0f comparisons a second\n", peerRate);

    Searcher searcher;
    missesOf(searcher, target, sets.front(), {0}, "none");
    for (const ProbeSet& set : sets) {
        const Rates rates = measureRates(searcher, target, set, entries);
        if (peerRate > 0 && entries >= 1e6) {
            met &= meets(set.name + ", none", rates.withoutIndex / peerRate, 5);
            met &= meets(set.name + ", default", rates.byDefault / peerRate, set.marks ? 20 : 200);
        }
        std::fflush(stdout);
    }
    if (!plan.skipLosses)
        for (const bool marks : {false, true})
            met &= measureLosses(searcher, target, sets, marks);
    return met;
}

} // namespace
} // namespace whorl::bench

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    whorl::bench::Plan plan;
    CLI::App options("Searches real prints among generated distractors. Exits with 1 if a target is missed.");
    options.add_option("folders", plan.prints, "Each with gallery.csv and probes.csv")->required();
    options.add_option("--marks", plan.marks, "The same, with marks as probes");
    options.add_option("--distractors", plan.distractors)->capture_default_str();
    options.add_option("--case", plan.casePath, "Keep the case here, or use the one that is here");
    options.add_flag("--speed-only", plan.skipLosses, "Do not count the mates that the index loses");
    CLI11_PARSE(options, argc, argv);
    whorl::useThreads();
    return whorl::bench::run(plan) ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "whorl-bench-index: " << error.what() << '\n';
    return 1;
}
