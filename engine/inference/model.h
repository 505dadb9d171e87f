#pragma once

#include "engine/core/bytes.h"

namespace whorl {

/// A square convolution; with side 1, a fully connected layer.
struct Layer {
    /// Outputs are stored in groups of this many, the last one filled with zeros.
    static constexpr int group = 16;

    int side = 0;
    int inputs = 0;
    int outputs = 0;
    /// [output / group][y][x][input][output % group]
    std::vector<float> weights;
    std::vector<float> biases;

    int taps() const { return side * side * inputs; }
    int weightIndex(int tap, int output) const {
        return (output / group * taps() + tap) * group + output % group;
    }
    float weight(int tap, int output) const { return weights[weightIndex(tap, output)]; }
};

using Model = std::vector<Layer>;

/// Each layer is side, inputs and outputs as 32-bit integers, then weights[y][x][input][output] and biases as
/// 32-bit floats, all little-endian.
Model readModel(ByteView file);

} // namespace whorl
