#pragma once

#include "engine/compression/sparse/model.h"

// A block's quantiser indexes. The parity of each picks the next state of a trellis, and the state's lowest
// bit picks the quantiser: even multiples of the step, or odd ones and zero.
namespace whorl::sparse {

constexpr int stateCount = 8;
constexpr int firstState = 0;
/// By state and parity.
constexpr std::array<std::array<std::uint8_t, 2>, stateCount> nextState{
    {{0, 2}, {7, 5}, {1, 3}, {6, 4}, {2, 0}, {5, 7}, {3, 1}, {4, 6}}};

constexpr int maxMagnitude = 4095;

using Levels = std::array<std::uint8_t, blockPixels>;

/// A magnitude as a symbol of Quantiser::odds, and how many plain bits follow that.
struct MagnitudeCode {
    int symbol;
    int plainBits;
};
MagnitudeCode codeOf(int magnitude);

/// What a magnitude stands for in the even (0) or odd (1) quantiser, in 1/64 of a step.
inline int pointOf(const Quantiser& quantiser, int odd, int magnitude) {
    if (magnitude > Quantiser::trainedPoints)
        return (2 * magnitude - odd) << stepBits;
    return magnitude == 0 ? 0 : quantiser.points[magnitude - 1];
}

/// Calls visit(atom, quantiser, odd) for each index in turn, which it may set.
template <class SomeModel, class Visit>
void walkTrellis(SomeModel& model, const Levels& levels, const Block& indexes, const Visit& visit) {
    int state = firstState;
    for (int atom = 0; atom < blockPixels; ++atom) {
        visit(atom, model.quantisers[levels[atom]][state & 1], state & 1);
        state = nextState[state][indexes[atom] & 1];
    }
}

void putIndexes(RangeEncoder& encoder, const Model& model, const Levels& levels, const Block& indexes);
Block takeIndexes(RangeDecoder& decoder, const Model& model, const Levels& levels);
Block dequantise(const Model& model, const Levels& levels, const Block& indexes, int step);

} // namespace whorl::sparse
