#pragma once

#include "engine/formats/huffman/huffman_code.h"
#include "engine/formats/wsq/quantiser.h"

namespace whorl::wsq {

/// Quantises the bands of one block. Its symbols are gathered first, because the code depends on their
/// counts.
class BlockEncoder {
public:
    void addBand(const Plane& band, const Bins& bins);
    /// Call after the last band.
    void finish();

    const SymbolCounts& counts() const { return counts_; }
    void write(ByteWriter& writer, const HuffmanCode& code) const;

private:
    void addChunk(std::span<const float> values, float deadZone, float perBin);
    std::uint8_t* putRun(std::uint8_t* out, int length);
    std::uint8_t* putBin(std::uint8_t* out, int bin);
    std::uint8_t* putEscape(std::uint8_t* out, int symbol, int value);
    void keep(ByteView symbols);

    Bytes symbols_;
    /// The values that follow the symbols which have one, in order.
    std::vector<std::uint16_t> escaped_;
    SymbolCounts counts_{};
    /// The run that is still open.
    int zeros_ = 0;
};

} // namespace whorl::wsq
