#include "engine/formats/wsq/wsq.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/fuzz/image_fuzzing.h"
#include "tests/fuzz/seeds.h"

using namespace whorl;

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    std::vector<Bytes> seeds;
    for (const int side : {1, 9, 40})
        for (const double bitrate : {0.2, 7.0})
            seeds.push_back(wsq::encode(test::exampleImage(side, side, side + 3), bitrate, 500));
    return test::writeSeeds({*arguments, static_cast<std::size_t>(*count)}, seeds);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return test::fuzzImage({data, size}, {ImageFormat::Wsq});
}
