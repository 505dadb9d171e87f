#include "engine/cards/cutting.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/synthesis/card.h"
#include "engine/workflows/cards/layouts.h"
#include "engine/workflows/cards/prepared_card.h"
#include "tests/benchmarks/cards/benchmarks.h"
#include "tests/benchmarks/support/images.h"
#include "tests/benchmarks/support/peers.h"

#include <QFileInfo>

#include <cstdio>

namespace whorl::bench {
namespace {

constexpr int speedRounds = 3;

/// A colour Letter page, with the tint of card.
QString generatedScan(const QTemporaryDir& folder, const QString& name, double ppi) {
    static const InkedHands hands(1);
    const GreyImage page =
        generateCard(shippedLayout(), &hands, "1", 1, {}, {.ppi = ppi, .radians = 0.05F}).page;
    writeFile(folder.filePath(name), encodeImage(tinted(page), *imageFormatForWriting(name), ppi),
              Overwrite::No);
    return folder.filePath(name);
}

/// Whole runs into a new case: the last, with the least times of any.
Run timeEnrolment(const QTemporaryDir& folder, const QString& scan, int rounds) {
    Run last;
    for (int round = 0; round < rounds; ++round) {
        QFile::remove(folder.filePath("new.whorl"));
        const Timing earlier = last.timing;
        last = runProgram(folder, WHORL_CLI,
                          {"enroll-card", "new.whorl", QFileInfo(scan).absoluteFilePath(), "--subject", "1",
                           "--threads", "2"});
        last.timing.keepLeast(earlier);
    }
    return last;
}

/// On the printed boxes.
double mindtctOnBlocks(const QTemporaryDir& folder, const QString& path) {
    const ScanPage scan(path, 0);
    const DecodedImage page = scan.decode();
    double seconds = 0;
    for (const CardBlock& block : prepareCard(scan, page, {}).blocks)
        seconds += mindtctSeconds(cutOut(page.grey, block.printed), folder, "block", speedRounds);
    return seconds;
}

} // namespace

bool measureCardSpeed(QString scan, QString fineScan) {
    constexpr double mostMegabytes = 1500;
    const QTemporaryDir folder;
    if (!isOnPath("mindtct"))
        fail("mindtct is not on PATH");
    if (scan.isEmpty())
        scan = generatedScan(folder, "500.png", 500);
    if (fineScan.isEmpty())
        fineScan = generatedScan(folder, "1000.bmp", 1000);

    const auto [printed, fine, bytes] = timeEnrolment(folder, fineScan, 1);
    const double megabytes = bytes / 1e6;
    const Timing own = timeEnrolment(folder, scan, speedRounds).timing;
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
