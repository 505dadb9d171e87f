#include "engine/formats/image/codecs/jp2_boxes.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/fuzz/image_fuzzing.h"
#include "tests/fuzz/seeds.h"

using namespace whorl;

// BMP, PGM and the boxes of a JPEG 2000 file.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    std::vector<Bytes> seeds = test::unusualBmpFiles();
    std::ranges::copy(test::unusualPgmFiles(), std::back_inserter(seeds));
    for (const ImageFormat format : {ImageFormat::Bmp, ImageFormat::Pgm, ImageFormat::Jpeg2000})
        seeds.push_back(encodeImage(test::noiseRaster(1, 3, 2, 3, 8), format, 500));
    return test::writeSeeds({*arguments, static_cast<std::size_t>(*count)}, seeds);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (detectImageFormat({data, size}) != ImageFormat::Jpeg2000)
        return test::fuzzImage({data, size}, {ImageFormat::Bmp, ImageFormat::Pgm});
    try {
        if (const Jp2Header header = readJp2Header({data, size}); header.width < 1 || header.height < 1)
            std::abort();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
