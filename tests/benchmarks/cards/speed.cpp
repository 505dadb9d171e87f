#include "engine/cards/cutting.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/synthesis/card.h"
#include "engine/workflows/cards/layouts.h"
#include "engine/workflows/cards/prepared_card.h"
#include "tests/benchmarks/cards/benchmarks.h"
#include "tests/benchmarks/peer_process.h"
#include "tests/benchmarks/timing.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <cstdio>

#include <sys/resource.h>

namespace whorl::bench {
namespace {

constexpr int speedRounds = 3;

/// A colour Letter page, with the tint of card.
QString generatedScan(const QTemporaryDir& folder, const QString& name, double ppi) {
    static const InkedHands hands(1);
    const GreyImage page =
        generateCard(shippedLayout(), &hands, "1", 1, {}, {.ppi = ppi, .radians = 0.05F}).page;
    Raster colour = blankRaster(page.width(), page.height(), 3, 8);
    std::uint8_t* out = colour.bytes.row(0);
    for (const int grey : page.cells())
        for (const int share : {255, 250, 232})
            *out++ = grey * share / 255;
    writeFile(folder.filePath(name), encodeImage(colour, *imageFormatForWriting(name), ppi), Overwrite::No);
    return folder.filePath(name);
}

/// Whole runs into a new case, and the least processor time of one.
Timing timeEnrolment(const QTemporaryDir& folder, const QString& scan, int rounds) {
    double processor = std::numeric_limits<double>::infinity();
    const double clock = bestTiming(rounds, 1, [&] {
                             QFile::remove(folder.filePath("new.whorl"));
                             processor = std::min(processor, runProgram(folder, WHORL_CLI,
                                                                        {"enroll-card", "new.whorl",
                                                                         QFileInfo(scan).absoluteFilePath(),
                                                                         "--subject", "1", "--threads", "2"})
                                                                 .processorSeconds);
                         }).clock;
    return {processor, clock};
}

/// On the printed boxes, less what starting it and reading an empty image cost.
double mindtctOnBlocks(const QTemporaryDir& folder, const QString& path) {
    const auto secondsFor = [&](const GreyImage& image) {
        const Bytes png = encodeImage(image, ImageFormat::Png, workingPpi);
        writeFile(folder.filePath("block.png"), png, Overwrite::Yes);
        return leastSeconds(speedRounds, folder, "mindtct", {"block.png", "block"}) -
               bestTiming(speedRounds, 1, [&] { decodeImage(png); }).processor;
    };
    const double overhead = secondsFor(GreyImage(32, 32, 255));
    const ScanPage scan(path, 0);
    const DecodedImage page = scan.decode();
    double seconds = 0;
    for (const CardBlock& block : prepareCard(scan, page, {}).blocks)
        seconds += secondsFor(cutOut(page.grey, block.printed)) - overhead;
    return seconds;
}

} // namespace

bool measureCardSpeed(QString scan, QString fineScan) {
    constexpr double mostMegabytes = 1500;
    const QTemporaryDir folder;
    if (QStandardPaths::findExecutable("mindtct").isEmpty())
        fail("mindtct is not on PATH");
    if (scan.isEmpty())
        scan = generatedScan(folder, "500.png", 500);
    if (fineScan.isEmpty())
        fineScan = generatedScan(folder, "1000.bmp", 1000);

    const Timing fine = timeEnrolment(folder, fineScan, 1);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const double megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    const Timing own = timeEnrolment(folder, scan, speedRounds);
    const double peer = mindtctOnBlocks(folder, scan);
    std::printf("500 ppi, file to enrolled: %.2f s on two threads (%.2f s of processor time)\n", own.clock,
                own.processor);
    std::printf("mindtct on its blocks: %.2f s, which is %.2f times that (target 1)\n", peer,
                peer / own.clock);
    std::printf("1000 ppi: %.2f s (%.2f s of processor time), %.0f MB at most (target %.0f)\n", fine.clock,
                fine.processor, megabytes, mostMegabytes);
    return own.clock < peer && megabytes < mostMegabytes;
}

} // namespace whorl::bench
