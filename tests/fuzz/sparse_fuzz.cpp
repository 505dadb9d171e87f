#include "tests/fuzz/sparse_fuzzing.h"

using namespace whorl;

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    return test::writeSparseSeeds(SparseMethod::Sparse, {*arguments, static_cast<std::size_t>(*count)});
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return test::fuzzSparse(SparseMethod::Sparse, {data, size});
}
