#pragma once

#include "engine/formats/sparse/sparse_file.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/fuzz/image_fuzzing.h"
#include "tests/fuzz/seeds.h"

namespace whorl::test {

inline Bytes exampleSparseFile(SparseMethod method, int side, std::size_t bytes) {
    return sparseCodec(method, Dictionary::shipped(method))
        ->compressToSize(exampleImage(side, side, side + 3), 500, bytes, Job());
}

inline int writeSparseSeeds(SparseMethod method, std::span<char*> arguments) {
    std::vector<Bytes> seeds;
    for (const int side : {1, 13, 30})
        for (const std::size_t bytes : {30, 90, 1200})
            seeds.push_back(exampleSparseFile(method, side, bytes));
    // Older formats are no longer written.
    for (const QFileInfo& golden : QDir(WHORL_GOLDEN_FILES).entryInfoList({"*-fine.sparse"}))
        if (Bytes file = readFile(golden.filePath()); detectSparseFile(file) == method)
            seeds.push_back(std::move(file));
    return writeSeeds(arguments, seeds);
}

/// Mends the signature, the format, the dictionary's id and the checksum, or hardly any input would reach the
/// decoder.
inline int fuzzSparse(SparseMethod method, ByteView input) {
    constexpr std::size_t headerBytes = 16, checksumBytes = 4;
    static const Bytes sound = exampleSparseFile(method, 1, 30);
    const std::initializer_list<ImageFormat> formats{ImageFormat::Sparse, ImageFormat::SparseClassic};
    if (input.size() < headerBytes + checksumBytes)
        return fuzzImage(input, formats);
    Bytes content(input.begin(), input.end() - checksumBytes);
    std::copy_n(sound.begin(), 3, content.begin());
    content[3] = std::clamp<int>(content[3], 1, newestSparseFormat(method));
    std::copy_n(sound.begin() + headerBytes - Dictionary::idBytes, Dictionary::idBytes,
                content.begin() + headerBytes - Dictionary::idBytes);
    // Small images, for more runs.
    content[4] = content[6] = 0;
    content[5] %= 64;
    content[7] %= 64;
    return fuzzImage(withChecksum(content), formats);
}

} // namespace whorl::test
