#pragma once

#include "engine/formats/huffman/coded_bits.h"

#include <array>

// Canonical Huffman codes of up to 16 bits (ITU-T T.81, annex C).
namespace whorl {

constexpr int maxHuffmanBits = 16;

using SymbolCounts = std::array<std::int64_t, 256>;

struct HuffmanCodeword {
    std::uint16_t bits = 0;
    std::uint8_t length = 0;
    std::uint8_t symbol = 0;
};

/// Shortest first.
using HuffmanCode = std::vector<HuffmanCodeword>;

/// A table as a DHT segment has it, after the table's number.
HuffmanCode readHuffmanCode(ByteReader& reader);
void writeHuffmanCode(ByteWriter& writer, const HuffmanCode& code);

/// The shortest code for these counts that has no codeword of all ones, which padding would look like.
HuffmanCode bestHuffmanCode(const SymbolCounts& counts);

class HuffmanDecoder {
public:
    explicit HuffmanDecoder(const HuffmanCode& code);

    /// The codeword that starts the 32 bits of `window`; its length is 0 if none does.
    HuffmanCodeword find(std::uint32_t window) const {
        const HuffmanCodeword quick = quick_[window >> (32 - quickBits)];
        return quick.length != 0 ? quick : findLong(window);
    }

private:
    static constexpr int quickBits = 10;

    HuffmanCodeword findLong(std::uint32_t window) const;

    std::array<HuffmanCodeword, 1 << quickBits> quick_{};
    HuffmanCode long_;
};

} // namespace whorl
