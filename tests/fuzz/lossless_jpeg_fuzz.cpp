#include "tests/engine/formats/image/example_images.h"
#include "tests/fuzz/image_fuzzing.h"
#include "tests/fuzz/seeds.h"

using namespace whorl;

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    std::vector<Bytes> seeds;
    for (int predictor = 1; predictor <= 7; ++predictor) {
        const Raster raster = test::noiseRaster(1, 5, 4, predictor & 1 ? 1 : 3, predictor & 2 ? 8 : 16);
        seeds.push_back(test::losslessJpeg(raster, predictor, predictor % 3));
    }
    return test::writeSeeds({*arguments, static_cast<std::size_t>(*count)}, seeds);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return test::fuzzImage({data, size}, {ImageFormat::LosslessJpeg});
}
