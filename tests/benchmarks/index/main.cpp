#include "engine/formats/io/file.h"
#include "engine/workflows/demo.h"
#include "engine/workflows/file_lists.h"
#include "engine/workflows/threads.h"
#include "tests/benchmarks/support/peers.h"
#include "tests/benchmarks/support/program.h"

#include <QDir>
#include <QFileInfo>

#include <cstdio>
#include <numeric>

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
    std::vector<ManifestRow> gallery = galleryIn(folder);
    std::map<QString, QString> names;
    for (ManifestRow& row : gallery) {
        names.try_emplace(row.subject, toHex(sha256(readFile(row.file))).left(16));
        row.subject = names[row.subject];
    }
    enrol(target, enrolItemsOf(gallery), {}, Job(), {});
    std::vector<ManifestRow> probes = probesIn(folder);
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
    std::vector<std::size_t> all(set.queries.size());
    std::iota(all.begin(), all.end(), 0);
    return spreadOver(all, most);
}

/// One search by a program of its own: by the clock from start to exit, and its peak memory.
bool measureFirstSearch(const QString& casePath, const ProbeSet& set, const QString& index) {
    const QTemporaryDir folder;
    const PrintSource& file = set.queries.front().files.front();
    QStringList words{"search",  casePath, QFileInfo(file.path).absoluteFilePath(), "--position", "unknown",
                      "--index", index};
    if (file.ppi)
        words << "--ppi" << QString::number(*file.ppi);
    const Run search = runProgram(folder, WHORL_CLI, words);
    const double gigabytes = search.peakBytes / 1e9;
    std::printf("  whorl-cli search --index %s: %.2f s; peak memory %.2f GB\n", qPrintable(index),
                search.timing.clock, gigabytes);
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
    return meets(QStringLiteral("%1 lost: %2 of %3").arg(marks ? "Marks" : "Prints").arg(lost).arg(found),
                 100 * lost <= (marks ? 3 : 1) * found);
}

bool timeLargeGallery(const Arguments& given) {
    const QStringList prints = given.positionalArguments();
    if (prints.isEmpty())
        given.refuse();
    const QTemporaryDir scratch(QDir::current().filePath("whorl-bench-XXXXXX"));
    const QString casePath =
        QFileInfo(given.isSet("case") ? given.value("case") : scratch.filePath("large.whorl"))
            .absoluteFilePath();
    if (!QFile::exists(casePath)) {
        const Timing making = bestTiming(1, 1, [&] {
            createDemoCase(casePath, {.people = 0, .distractors = given.number("distractors", 0)}, Job());
        });
        std::printf("Made in %.1f s (%.1f s of processor time)\n", making.clock, making.processor);
    }
    Case target(casePath);
    std::vector<ProbeSet> sets;
    for (const bool marks : {false, true})
        for (const QString& folder : marks ? given.values("marks") : prints)
            sets.push_back(enrolSet(target, folder, marks));
    const auto entries = static_cast<double>(countSamples(target, SampleRole::Known));
    std::printf("%.0f prints, %.2f GB\n", entries, QFileInfo(casePath).size() / 1e9);
    bool met = measureFirstSearch(casePath, sets.front(), "auto") &&
               measureFirstSearch(casePath, sets.front(), "none");

    // The distractors are rolled, but the fastest peer on any set is the one to beat.
    double peerRate = 0;
    for (const QString& folder : prints)
        for (const PeerSpeed& peer : timePeers(folderWorkload(folder, {8, 60}), 2))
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
    }
    if (!given.isSet("speed-only"))
        for (const bool marks : {false, true})
            met &= measureLosses(searcher, target, sets, marks);
    return met;
}

} // namespace
} // namespace whorl::bench

int main(int argc, char** argv) {
    using namespace whorl::bench;
    const Usage usage{"Searches real prints among generated distractors.",
                      {"FOLDER..., each with gallery.csv and probes.csv"},
                      {{"marks", "The same, with marks as probes; may be repeated", "FOLDER"},
                       {"distractors", "How many (1000000)", "N", "1000000"},
                       {"case", "Keep the case here, or use the one that is here", "FILE"},
                       {"speed-only", "Do not count the mates that the index loses"}}};
    return runBenchmark(argc, argv, usage, timeLargeGallery);
}
