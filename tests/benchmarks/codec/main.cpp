#include "engine/formats/image/image_file.h"
#include "engine/formats/io/file.h"
#include "engine/synthesis/finger.h"
#include "tests/benchmarks/codec/codec_benchmarks.h"
#include "tests/benchmarks/support/program.h"

using namespace whorl;
using namespace whorl::bench;

namespace {

std::vector<GreyImage> imagesAt(const QStringList& paths) {
    std::vector<GreyImage> images;
    for (const QString& path : paths)
        images.push_back(decodeImage(readFile(path)).grey);
    return images;
}

bool timeCodecs(std::vector<GreyImage> prints) {
    if (prints.empty())
        prints = {GeneratedFinger(1)
                      .impression({.kind = ImpressionKind::Rolled, .look = ImpressionLook::Inked})
                      .image,
                  GeneratedFinger(2).impression().image};
    bool met = true;
    for (const GreyImage& print : prints)
        met &= timeBesidePeers(print, 3);
    return timeWholeCard(prints.front()) && met;
}

} // namespace

int main(int argc, char** argv) {
    const Usage usage{
        "Times the sparse codecs, or compares kinds of dictionary.",
        {"[PRINT...]", "--train PRINT... --test PRINT..."},
        {{"train", "The prints to train dictionaries on follow"}, {"test", "Those to test them on follow"}}};
    const QStringList words(argv + 1, argv + argc);
    return runBenchmark(argc, argv, usage, [&](const Arguments& given) {
        if (given.optionNames().isEmpty())
            return timeCodecs(imagesAt(words));
        const qsizetype split = words.indexOf("--test");
        if (words.front() != u"--train" || split < 2)
            given.refuse();
        compareDictionaries(imagesAt(words.mid(1, split - 1)), imagesAt(words.mid(split + 1)));
        return true;
    });
}
