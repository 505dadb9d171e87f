#include "engine/compression/sparse/indexes.h"

#include "engine/compression/sparse/fixed_point.h"

#include <cstdlib>

namespace whorl::sparse {
namespace {

/// Smaller magnitudes have a symbol each. From here on, two symbols share each octave.
constexpr int firstShared = 16;
constexpr int firstPlainBits = 3;

} // namespace

MagnitudeCode codeOf(int magnitude) {
    if (magnitude < firstShared)
        return {magnitude, 0};
    const int plainBits = static_cast<int>(std::bit_width(static_cast<unsigned>(magnitude))) - 2;
    return {firstShared + 2 * (plainBits - firstPlainBits) + (magnitude >> plainBits & 1), plainBits};
}

void putIndexes(RangeEncoder& encoder, const Model& model, const Levels& levels, const Block& indexes) {
    walkTrellis(model, levels, indexes, [&](int atom, const Quantiser& quantiser, int) {
        const int magnitude = std::abs(indexes[atom]);
        const auto [symbol, plainBits] = codeOf(magnitude);
        encoder.put(quantiser.odds, symbol);
        if (magnitude != 0)
            encoder.putBits((magnitude & ((1 << plainBits) - 1)) << 1 | (indexes[atom] < 0), plainBits + 1);
    });
}

Block takeIndexes(RangeDecoder& decoder, const Model& model, const Levels& levels) {
    Block indexes{};
    walkTrellis(model, levels, indexes, [&](int atom, const Quantiser& quantiser, int) {
        const int symbol = decoder.take(quantiser.odds);
        if (symbol == 0)
            return;
        const int plainBits = symbol < firstShared ? 0 : firstPlainBits + (symbol - firstShared) / 2;
        const int plain = static_cast<int>(decoder.takeBits(plainBits + 1));
        const int magnitude = symbol < firstShared ? symbol : (2 + symbol % 2) << plainBits | plain >> 1;
        indexes[atom] = static_cast<std::int16_t>(plain % 2 != 0 ? -magnitude : magnitude);
    });
    return indexes;
}

Block dequantise(const Model& model, const Levels& levels, const Block& indexes, int step) {
    Block coefficients{};
    walkTrellis(model, levels, indexes, [&](int atom, const Quantiser& quantiser, int odd) {
        if (indexes[atom] == 0)
            return;
        const std::int64_t size = roundedShift(
            std::int64_t{pointOf(quantiser, odd, std::abs(indexes[atom]))} * step, 2 * stepBits - greyBits);
        coefficients[atom] = saturated(indexes[atom] < 0 ? -size : size);
    });
    return coefficients;
}

} // namespace whorl::sparse
