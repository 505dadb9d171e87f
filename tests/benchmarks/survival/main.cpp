#include "engine/evaluation/statistics.h"
#include "engine/formats/csv/csv_writer.h"
#include "engine/workflows/conversion.h"
#include "engine/workflows/evaluation/evaluate.h"
#include "engine/workflows/file_lists.h"
#include "engine/workflows/internal/pipeline.h"
#include "tests/benchmarks/support/program.h"
#include "tests/benchmarks/support/workload.h"
#include "tests/benchmarks/survival/survival.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <cstdio>
#include <set>

namespace whorl::bench {
namespace {

using Items = std::vector<EnrolItem>;

/// With no codec, of the originals.
QString manifestOfCopies(const Items& items, const QString& codec, const QString& stem) {
    QList<QVariantList> rows{{"file", "subject", "ppi"}};
    for (const EnrolItem& item : items)
        rows.append({codec.isEmpty() ? QFileInfo(item.source.path).absoluteFilePath()
                                     : stem + QString::number(rows.size()),
                     item.subject, item.source.ppi ? QVariant(*item.source.ppi) : QVariant()});
    if (!codec.isEmpty())
        runTogether(items.size(), [&](std::size_t i) {
            compressImages({items[i].source, rows.at(i + 1).at(0).toString()}, {.codec = codec, .amount = 20},
                           Job());
        });
    writeFile(stem + ".csv", asBytes(csvText(rows)), Overwrite::No);
    return stem + ".csv";
}

void printIdentification(const Items& gallery, const Items& probes, const QString& codec) {
    const QTemporaryDir folder;
    const Evaluation evaluation =
        evaluate({.gallery = manifestOfCopies(gallery, codec, folder.filePath("gallery")),
                  .probes = manifestOfCopies(probes, codec, folder.filePath("probe")),
                  .indexes = {}},
                 Job());
    const FigureTable& table = evaluation.figures.tables.front();
    const QJsonObject summary = rowToJson(table, table.rows.front());
    std::vector<double> scores;
    for (const Trial& trial : evaluation.trials)
        if (trial.mate)
            scores.push_back(trial.mateScore);
    std::printf(
        "  %-9s %d misses of %d, equal error rate %.2f%%, median mate's score %.1f, unusable files %d\n",
        codec.isEmpty() ? "originals" : qPrintable(codec), summary["misses"].toInt(),
        summary["mated"].toInt(), 100 * summary["eer"].toDouble(), quantileOf(scores, 0.5),
        static_cast<int>(evaluation.problems.size()));
}

bool benchmarkFolder(const QString& folder, std::size_t subjects, std::size_t count, bool identify) {
    const Items gallery = enrolItemsOf(galleryIn(folder));
    Items probes = enrolItemsOf(probesIn(folder));
    std::set<QString> first;
    for (auto item = gallery.begin(); item != gallery.end() && first.size() < subjects; ++item)
        first.insert(item->subject);
    std::erase_if(probes, [&](const EnrolItem& probe) { return !first.contains(probe.subject); });

    if (identify) {
        std::printf("%s: %zu probes against %zu prints, both at 20:1\n", qPrintable(folder), probes.size(),
                    gallery.size());
        for (const char* codec : {"", "wsq", "sparse"})
            printIdentification(gallery, probes, codec);
        return true;
    }
    std::vector<PrintSource> prints;
    std::ranges::transform(spreadOver(probes, count), std::back_inserter(prints), &EnrolItem::source);
    std::printf("%s: %zu prints\n", qPrintable(folder), prints.size());
    return benchmarkSurvival(prints);
}

} // namespace
} // namespace whorl::bench

int main(int argc, char** argv) {
    using namespace whorl::bench;
    const Usage usage{"Measures the minutiae that survive each codec; sparse should keep the most at 40:1.",
                      {"FOLDER..., each with gallery.csv and probes.csv"},
                      {{"prints", "How many of the probes, spread evenly (60)", "N", "60"},
                       {"subjects", "Only the probes of the gallery's first N subjects", "N", "1000000"},
                       {"identify", "Search with 20:1 reconstructions instead"}}};
    return runBenchmark(argc, argv, usage, [](const Arguments& given) {
        if (given.at(0).isEmpty())
            given.refuse();
        bool met = true;
        for (const QString& folder : given.positionalArguments())
            met &= benchmarkFolder(folder, given.number("subjects"), given.number("prints"),
                                   given.isSet("identify"));
        return met;
    });
}
