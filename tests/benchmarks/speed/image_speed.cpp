#include "tests/benchmarks/speed/image_speed.h"

#include "engine/formats/image/image_file.h"
#include "engine/formats/io/file.h"
#include "engine/formats/wsq/wsq.h"
#include "engine/synthesis/finger.h"
#include "tests/benchmarks/support/process.h"
#include "tests/benchmarks/support/program.h"

#include <cstdio>
#include <malloc.h>

namespace whorl::bench {
namespace {

constexpr double leadOverNbisWsq = 5;
constexpr double mostMemoryToOpen = 3;

Raster tiledPrints(QSize size, int channels) {
    const GreyImage print =
        GeneratedFinger(1).impression({.kind = ImpressionKind::Rolled, .look = ImpressionLook::Inked}).image;
    Raster raster = blankRaster(size.width(), size.height(), channels, 8);
    for (int y = 0; y < raster.height(); ++y)
        for (int at = 0; at < raster.bytes.width(); ++at)
            raster.bytes(at, y) = print((at / channels + 150) % print.width(), (y + 150) % print.height()) *
                                  (20 - at % channels) / 20;
    return raster;
}

/// Memory that an earlier round freed would spare this one the page faults that a peer's process pays.
template <class Work>
double coldSeconds(int rounds, Work work) {
    double least = std::numeric_limits<double>::infinity();
    for (int round = 0; round < rounds; ++round) {
        malloc_trim(0);
        least = std::min(least, bestTiming(1, 1, work).processor);
    }
    return least;
}

bool timeWsq(QSize size, double bitrate, int rounds) {
    const GreyImage image = tiledPrints(size, 1).bytes;
    Bytes file;
    const double encoding = coldSeconds(rounds, [&] { file = wsq::encode(image, bitrate, workingPpi); });
    const double decoding = coldSeconds(rounds, [&] { wsq::decode(file); });
    std::printf("WSQ, %d x %d at %.2f: encodes in %.2f ms, decodes in %.2f ms\n", size.width(), size.height(),
                bitrate, 1e3 * encoding, 1e3 * decoding);
    if (!isOnPath("cwsq") || !isOnPath("dwsq")) {
        std::puts("  cwsq and dwsq are not on PATH, so the lead over them is not checked.");
        return true;
    }
    const QTemporaryDir folder;
    const auto save = [&](const char* name, ByteView content) {
        writeFile(folder.filePath(name), content, Overwrite::No);
    };
    save("in.raw", image.cells());
    save("ours.wsq", file);
    save("tiny.wsq", wsq::encode(GreyImage(64, 64), bitrate, workingPpi));
    // cwsq refuses a tiny image, so dwsq's run on one stands for the start-up of both.
    const double startUp = leastSeconds(rounds, folder, "dwsq", {"raw", "tiny.wsq", "-raw"});
    const QString shape = QString("%1,%2,8,500").arg(size.width()).arg(size.height());
    const double cwsq =
        leastSeconds(rounds, folder, "cwsq", {QString::number(bitrate), "wsq", "in.raw", "-raw_in", shape}) -
        startUp;
    const double dwsq = leastSeconds(rounds, folder, "dwsq", {"raw", "ours.wsq", "-raw"}) - startUp;
    const bool encodes = meets(QString("encoding against cwsq's %1 ms").arg(1e3 * cwsq, 0, 'f', 2),
                               cwsq / encoding, leadOverNbisWsq);
    return meets(QString("decoding against dwsq's %1 ms").arg(1e3 * dwsq, 0, 'f', 2), dwsq / decoding,
                 leadOverNbisWsq) &&
           encodes;
}

/// Counts the file's bytes, the colour pixels and all that the decoder holds on the way.
bool benchmarkOpening(ImageFormat format) {
    const QSize letterPage(8500, 11'000);
    const QTemporaryDir folder;
    writeFile(folder.filePath("page"), encodeImage(tiledPrints(letterPage, 3), format, 1000), Overwrite::No);
    const double before = resetPeakBytes();
    const Timing timing = bestTiming(1, 1, [&] { decodeRaster(readFile(folder.filePath("page"))); });
    const double times = (peakBytes() - before) / (3.0 * letterPage.width() * letterPage.height());
    return meets(QString::asprintf("A 1000 ppi colour Letter page as %-8s opens in %5.2f s (%5.2f s of "
                                   "processor time) and %.2fx its size, limit %.0fx",
                                   qPrintable(imageFormatName(format)), timing.clock, timing.processor, times,
                                   mostMemoryToOpen),
                 times < mostMemoryToOpen);
}

} // namespace

bool benchmarkWsq(int rounds) {
    bool met = true;
    for (const QSize size : {QSize(300, 300), QSize(800, 750), QSize(4000, 4000)})
        for (const double bitrate : {0.75, 2.25}) {
            // A few rounds of under a millisecond can all fall within one slow moment of the machine.
            const int repeats = std::max(1, 2'000'000 / (size.width() * size.height()));
            met &= timeWsq(size, bitrate, rounds * repeats);
        }
    return met;
}

bool benchmarkScans() {
    bool met = true;
    using enum ImageFormat;
    for (const ImageFormat format : {Png, Tiff, Jpeg, Bmp, Jpeg2000})
        met &= benchmarkOpening(format);
    return met;
}

} // namespace whorl::bench
