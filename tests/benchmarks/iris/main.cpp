#include "engine/formats/image/image_file.h"
#include "engine/formats/io/file.h"
#include "engine/formats/manifest/manifest.h"
#include "engine/iris/code/code_probe.h"
#include "engine/synthesis/eyes/eye.h"
#include "engine/workflows/irises/eye.h"
#include "engine/workflows/threads.h"
#include "tests/benchmarks/support/process.h"
#include "tests/benchmarks/support/program.h"

#include <cstdio>

namespace whorl::bench {
namespace {

constexpr int rounds = 3;
constexpr std::size_t eyes = 40;

std::vector<EyeImage> imagesToTime(const QString& manifest) {
    std::vector<EyeImage> images;
    if (manifest.isEmpty())
        while (images.size() < eyes)
            images.push_back(GeneratedEye(images.size())
                                 .photograph({.light = EyeLight::NearInfrared, .width = 440})
                                 .image);
    else
        for (const ManifestRow& row : readManifest(manifest, ManifestUse::Search))
            if (images.size() < eyes)
                images.push_back(openEye({row.file})->image);
    return images;
}

struct IrisSpeed {
    double encoding = 0;
    double comparison = 0;
};

IrisSpeed timeOwnIrises(const std::vector<EyeImage>& images) {
    std::vector<IrisCode> codes;
    const Timing encoding = bestTiming(rounds, images.size(), [&] {
        codes.clear();
        for (const EyeImage& image : images)
            codes.push_back(readIris(image).code);
    });
    // Too large for the processor's caches, as a real gallery is.
    std::vector<KnownCode> gallery;
    while (gallery.size() < 100'000)
        gallery.emplace_back(codes[gallery.size() % codes.size()]);
    volatile double best = 0;
    const Timing comparison = bestTiming(rounds, gallery.size(), [&] {
        const CodeProbe probe(codes.front());
        for (const KnownCode& known : gallery)
            best = std::max<double>(+best, probe.score(known));
    });
    return {encoding.processor, comparison.processor};
}

IrisSpeed timePeerIrises(const QString& program, const std::vector<EyeImage>& images) {
    const QTemporaryDir folder;
    QStringList arguments{QString::number(rounds)};
    for (const EyeImage& image : images) {
        arguments << folder.filePath(QStringLiteral("%1.pgm").arg(arguments.size()));
        writeFile(arguments.back(),
                  encodeImage(toGrey({image.channels, 8, image.bytes}), ImageFormat::Pgm, {}), Overwrite::No);
    }
    const QList<QByteArray> numbers = runProgram(folder, program, arguments).output.simplified().split(' ');
    return {numbers.value(0).toDouble(), numbers.value(1).toDouble()};
}

bool benchmarkIrises(const QString& manifest) {
    const std::vector<EyeImage> images = imagesToTime(manifest);
    const IrisSpeed own = timeOwnIrises(images);
    std::printf("%zu %s eyes\nWhorl:  %.2f ms to segment and encode, %.2f us to compare\n", images.size(),
                manifest.isEmpty() ? "generated" : "real", 1e3 * own.encoding, 1e6 * own.comparison);
    const QString program = QStringLiteral("whorl-iris-peer-osiris");
    if (!isOnPath(program)) {
        std::printf("whorl-iris-peer-osiris is not on PATH, so no target was checked\n");
        return true;
    }
    const IrisSpeed peer = timePeerIrises(program, images);
    std::printf("OSIRIS: %.2f ms to segment and encode, %.0f us to compare\n", 1e3 * peer.encoding,
                1e6 * peer.comparison);
    const bool encodes = meets("encoding against OSIRIS", peer.encoding / own.encoding, 3);
    return meets("comparison against OSIRIS", peer.comparison / own.comparison, 200) && encodes;
}

} // namespace
} // namespace whorl::bench

int main(int argc, char** argv) {
    using namespace whorl::bench;
    const Usage usage{
        "Times encoding and comparison of irises on one thread, beside OSIRIS if it is on PATH.",
        {"[MANIFEST]"}};
    return runBenchmark(argc, argv, usage, [](const Arguments& given) {
        whorl::useThreads(1);
        return benchmarkIrises(given.at(0));
    });
}
