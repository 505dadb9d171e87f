#include "engine/formats/image/image_file.h"
#include "engine/formats/io/file.h"
#include "engine/synthesis/finger.h"
#include "tests/benchmarks/codec/codec_benchmarks.h"

#include <cstdio>

using namespace whorl;

namespace {

std::vector<GreyImage> imagesAt(const QStringList& paths) {
    std::vector<GreyImage> images;
    for (const QString& path : paths)
        images.push_back(decodeImage(readFile(path)).grey);
    return images;
}

} // namespace

int main(int argc, char** argv) try {
    const QStringList arguments(argv + 1, argv + argc);
    if (const qsizetype split = arguments.indexOf("--test"); arguments.value(0) == u"--train" && split > 1) {
        bench::compareDictionaries(imagesAt(arguments.mid(1, split - 1)), imagesAt(arguments.mid(split + 1)));
        return 0;
    }
    if (arguments.value(0).startsWith(u'-')) {
        std::puts(
            "usage: whorl-bench-codec [PRINT...]\n       whorl-bench-codec --train PRINT... --test PRINT...");
        return 2;
    }
    std::vector<GreyImage> prints = imagesAt(arguments);
    if (prints.empty())
        prints = {GeneratedFinger(1)
                      .impression({.kind = ImpressionKind::Rolled, .look = ImpressionLook::Inked})
                      .image,
                  GeneratedFinger(2).impression().image};
    bool met = true;
    for (const GreyImage& print : prints)
        met &= bench::timeBesidePeers(print, 3);
    return bench::timeWholeCard(prints.front()) && met ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "whorl-bench-codec: %s\n", error.what());
    return 1;
}
