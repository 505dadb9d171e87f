#include "engine/formats/image/codec_list.h"
#include "engine/formats/image/image_file.h"
#include "engine/formats/io/file.h"
#include "tests/benchmarks/codec/codec_benchmarks.h"
#include "tests/benchmarks/support/images.h"
#include "tests/benchmarks/support/process.h"
#include "tests/benchmarks/support/program.h"

#include <QFileInfo>

#include <cstdio>

namespace whorl::bench {
namespace {

constexpr double leadOverAvifenc = 2;
constexpr double mostTimesDwsq = 5;
constexpr double mostSlowingOnACard = 1.5;
constexpr double mostBytesAPixel = 6;

struct CodecSeconds {
    double encoding;
    double decoding;
};

CodecSeconds timeCodec(const char* name, const GreyImage& image, std::size_t bytes, int rounds) {
    const auto codec = codecNamed(name);
    Bytes file;
    const double encoding =
        bestTiming(rounds, 1, [&] { file = codec->compressToSize(image, 500, bytes, Job()); }).processor;
    return {encoding, bestTiming(rounds, 1, [&] { decodeImage(file); }).processor};
}

} // namespace

bool timeBesidePeers(const GreyImage& image, int rounds) {
    for (const char* peer : {"avifenc", "dwsq"})
        if (!isOnPath(peer)) {
            std::printf("%s is not on PATH, so the times are not checked against the peers.\n", peer);
            return true;
        }
    const QTemporaryDir folder;
    const auto save = [&](const char* name, ByteView content) {
        writeFile(folder.filePath(name), content, Overwrite::Yes);
    };
    const auto avifenc = [&](const char* input, int quantiser) {
        const QString level = QString::number(quantiser);
        return leastSeconds(rounds, folder, "avifenc",
                            {"-j", "1", "-s", "4", "-y", "400", "--min", level, "--max", level, "-a",
                             "tune=psnr", input, "out.avif"});
    };
    const auto dwsq = [&](const GreyImage& source, std::size_t bytes) {
        save("in.wsq", codecNamed("wsq")->compressToSize(source, 500, bytes, Job()));
        return leastSeconds(3 * rounds, folder, "dwsq", {"raw", "in.wsq", "-raw"});
    };
    // A run on a tiny image stands for each peer's start-up.
    save("tiny.png", encodeImage(GreyImage(8, 8), ImageFormat::Png, {}));
    save("in.png", encodeImage(image, ImageFormat::Png, {}));
    const double avifencStart = avifenc("tiny.png", 30), dwsqStart = dwsq(GreyImage(64, 64), 4096);

    bool met = true;
    for (const int quantiser : {33, 44, 54}) {
        const double theirEncoding = avifenc("in.png", quantiser) - avifencStart;
        const std::size_t bytes = QFileInfo(folder.filePath("out.avif")).size();
        const double theirDecoding = dwsq(image, bytes) - dwsqStart;
        const auto [encoding, decoding] = timeCodec("sparse", image, bytes, rounds);
        const QString figures = QString::asprintf(
            "%d x %d at %4.1f:1: encodes in %5.1f ms, %.1fx as fast as avifenc (target %.0fx); "
            "decodes in %4.1f ms, %.1fx dwsq's time (limit %.0fx)",
            image.width(), image.height(), static_cast<double>(image.cells().size()) / bytes, 1e3 * encoding,
            theirEncoding / encoding, leadOverAvifenc, 1e3 * decoding, decoding / theirDecoding,
            mostTimesDwsq);
        met &= meets(figures, theirEncoding / encoding >= leadOverAvifenc &&
                                  decoding / theirDecoding <= mostTimesDwsq);
    }
    return met;
}

bool timeWholeCard(const GreyImage& print) {
    constexpr int ratio = 20, cardSide = 4000;
    const GreyImage card = tiled({&print, 1}, {cardSide, cardSide});
    const double printPixels = print.cells().size(), cardPixels = card.cells().size();
    bool met = true;
    for (const char* name : {"sparse", "sparse-classic"}) {
        const double before = resetPeakBytes();
        const CodecSeconds small = timeCodec(name, print, print.cells().size() / ratio, 2);
        const CodecSeconds large = timeCodec(name, card, card.cells().size() / ratio, 1);
        const double slowing = (large.encoding + large.decoding) / cardPixels /
                               ((small.encoding + small.decoding) / printPixels);
        const double memory = (peakBytes() - before) / cardPixels;
        const QString figures = QString::asprintf(
            "%s, a whole card at %d:1: encodes in %.1f s and decodes in %.2f s, %.2fx a print's time "
            "a pixel (limit %.1fx), in %.1f bytes a pixel (limit %.0f)",
            name, ratio, large.encoding, large.decoding, slowing, mostSlowingOnACard, memory,
            mostBytesAPixel);
        met &= meets(figures, slowing <= mostSlowingOnACard && memory <= mostBytesAPixel);
    }
    return met;
}

} // namespace whorl::bench
