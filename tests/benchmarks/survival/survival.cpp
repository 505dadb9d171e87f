#include "tests/benchmarks/survival/survival.h"

#include "engine/evaluation/fidelity.h"
#include "engine/evaluation/statistics.h"
#include "engine/formats/image/image_file.h"
#include "engine/formats/io/file.h"
#include "engine/workflows/studies/reconstruction.h"
#include "tests/benchmarks/support/process.h"

#include <QTextStream>

#include <cstdio>
#include <map>

namespace whorl::bench {
namespace {

constexpr std::array survivalRatios{10.0, 15.0, 40.0};
/// With those, they span sparse's curve past WSQ's quality at 40:1.
constexpr std::array furtherRatios{25.0, 70.0, 140.0};

std::vector<Minutia> mindtctMinutiae(const Print& print) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("print.png"), encodeImage(print.image, ImageFormat::Png, print.ppi),
              Overwrite::No);
    runProgram(folder, "mindtct", {"print.png", "print"});
    QFile file(folder.filePath("print.xyt"));
    file.open(QIODevice::ReadOnly);
    std::vector<Minutia> minutiae;
    QTextStream lines(&file);
    for (Minutia next;
         (lines >> next.position.x >> next.position.y >> next.direction >> next.quality).status() ==
         QTextStream::Ok;)
        minutiae.push_back({next.position, next.direction * pi / 180});
    return minutiae;
}

/// By the print's file.
using Survivals = std::map<QString, SurvivalCounts>;

struct CodecResults {
    std::map<QString, Survivals> byExtractor;
    std::vector<double> bytes, psnr;

    RatePoint ratePoint() const { return {meanOf(bytes), meanOf(psnr)}; }
};

using ResultsByRatio = std::map<double, std::map<QString, CodecResults>>;

void measurePrint(const PrintSource& source, bool withNbis, ResultsByRatio& results) {
    const OriginalPrint original = firstOriginal({source}, nullptr);
    const std::vector<Minutia> nbisOriginal =
        withNbis ? mindtctMinutiae(original.print) : std::vector<Minutia>();
    const auto note = [&](std::size_t, const Reconstruction& made) {
        const CodecFigures& figures = made.figures;
        // JPEG's smallest file of a noisy print can be over 40:1's bytes.
        if (!figures.problem.isEmpty() && figures.codec == u"jpeg")
            return;
        if (!figures.problem.isEmpty())
            throw Error((source.path + ", " + figures.codec + ": " + figures.problem).toStdString());
        CodecResults& of = results[figures.ratio][figures.codec];
        of.bytes.push_back(figures.bytes);
        of.psnr.push_back(psnrOf(figures.meanSquaredError));
        of.byExtractor["Whorl"][source.path] = figures.minutiae;
        if (withNbis && std::ranges::count(survivalRatios, figures.ratio) > 0)
            of.byExtractor["mindtct"][source.path] =
                minutiaSurvival(nbisOriginal, mindtctMinutiae(made.print)).counts();
    };
    reconstruct(original, {{"wsq", "jpeg", "jpeg2000", "sparse"}}, survivalRatios, Job(), note);
    reconstruct(original, {{"sparse"}}, furtherRatios, Job(), note);
}

/// Over the prints that the codec could fit. Returns sparse's lead on them in accuracy + recall.
double printSurvival(const QString& codec, const Survivals& own, const Survivals& sparse) {
    std::vector<double> accuracy, recall, leads, squares;
    for (const auto& [file, counts] : own) {
        accuracy.push_back(100 * counts.accuracy());
        recall.push_back(100 * counts.recall());
        leads.push_back(100 * (sparse.at(file).accuracy() + sparse.at(file).recall()) - accuracy.back() -
                        recall.back());
    }
    const double lead = meanOf(leads);
    squares.reserve(leads.size());
    for (const double one : leads)
        squares.push_back((one - lead) * (one - lead));
    std::printf(
        "    %-9s %3zu prints  accuracy %5.1f  recall %5.1f  sum %5.1f  sparse leads by %+5.1f ± %.1f\n",
        qPrintable(codec), own.size(), meanOf(accuracy), meanOf(recall), meanOf(accuracy) + meanOf(recall),
        lead, std::sqrt(meanOf(squares) / std::max<double>(1, leads.size() - 1)));
    return lead;
}

} // namespace

bool benchmarkSurvival(std::span<const PrintSource> prints) {
    const bool withNbis = isOnPath("mindtct");
    if (!withNbis)
        std::puts("  mindtct is not on PATH, so its minutiae are not checked.");
    ResultsByRatio results;
    for (const PrintSource& print : prints)
        measurePrint(print, withNbis, results);

    std::vector<RatePoint> sparseCurve;
    for (const auto& [ratio, byCodec] : results)
        sparseCurve.push_back(byCodec.at("sparse").ratePoint());
    bool met = true;
    for (const double ratio : survivalRatios) {
        const std::map<QString, CodecResults>& byCodec = results.at(ratio);
        const RatePoint wsq = byCodec.at("wsq").ratePoint();
        std::printf(
            "  %g:1. WSQ has %.2f dB, sparse %.2f; sparse needs %.1f%% of WSQ's bytes for WSQ's PSNR.\n",
            ratio, wsq.psnr, byCodec.at("sparse").ratePoint().psnr,
            100 * bytesForQuality(sparseCurve, wsq.psnr) / wsq.bytes);
        for (const auto& [extractor, sparse] : byCodec.at("sparse").byExtractor) {
            std::printf("   by %s, in per cent, with the standard error:\n", qPrintable(extractor));
            for (const auto& [codec, own] : byCodec)
                if (printSurvival(codec, own.byExtractor.at(extractor), sparse) <= 0 && codec != u"sparse" &&
                    ratio == 40) {
                    std::puts("    MISSED: sparse must keep more at 40:1.");
                    met = false;
                }
        }
    }
    return met;
}

} // namespace whorl::bench
