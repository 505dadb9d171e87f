#include "engine/core/error.h"
#include "engine/formats/minutiae/minutiae_record.h"
#include "tests/engine/formats/minutiae/example_features.h"
#include "tests/fuzz/seeds.h"

using namespace whorl;

namespace {

constexpr std::array allFormats = {MinutiaeFormat::Iso19794, MinutiaeFormat::Ansi378, MinutiaeFormat::Xyt};

} // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    std::vector<Bytes> seeds;
    for (const MinutiaeFormat format : allFormats)
        for (const int minutiae : {1, 12})
            seeds.push_back(writeMinutiaeRecord({test::exampleFeatures(1, minutiae)}, format));
    return test::writeSeeds({*arguments, static_cast<std::size_t>(*count)}, seeds);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::vector<MinutiaeView> views;
    try {
        views = readMinutiaeRecord({data, size});
    } catch (const Error&) {
        return 0;
    }
    // Whatever was accepted can be written in each format, and read again.
    const MinutiaeView& view = views.back();
    for (const MinutiaeFormat format : allFormats) {
        if (view.features.minutiae.empty() && format == MinutiaeFormat::Xyt)
            continue;
        const auto back = readMinutiaeRecord(writeMinutiaeRecord(view, format));
        if (back.front().features.minutiae.size() < std::min<std::size_t>(view.features.minutiae.size(), 255))
            std::abort();
    }
    return 0;
}
