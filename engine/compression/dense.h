#pragma once

#include "engine/core/bytes.h"

#include <algorithm>

namespace whorl {

constexpr std::int16_t saturated(std::int64_t value) {
    return static_cast<std::int16_t>(std::clamp<std::int64_t>(value, INT16_MIN, INT16_MAX));
}

/// Unlike std::ranges::max(), this is compiled to vectors.
inline std::int16_t largestOf(std::span<const std::int16_t> values) {
    std::int16_t largest = INT16_MIN;
    for (const std::int16_t value : values)
        largest = std::max(largest, value);
    return largest;
}

/// A matrix of 16-bit weights. Its products are exact, and so the same on every processor:
/// output = saturated(round(Σ weight × input / 2^shift) + bias).
class Dense {
public:
    enum class Then : std::uint8_t { Nothing, Relu, Abs };
    /// Outputs come in multiples of this, and inputs in pairs.
    static constexpr int group = 16;
    /// Of one output's weights, without their signs. No input can then overflow a 32-bit sum.
    static constexpr int maxWeightSum = 65'000;
    static constexpr int maxShift = 24;

    /// Rows of values, `stride` apart.
    template <class T>
    struct Rows {
        T* first;
        std::ptrdiff_t stride = 0;
    };

    Dense() = default;
    /// `weights` is [output][input]; no biases means zeros. Throws Error past the limits above.
    Dense(int inputs, int shift, std::span<const std::int16_t> weights,
          std::vector<std::int16_t> biases = {});

    static int wholeGroups(int outputs) { return (outputs + group - 1) / group * group; }
    static bool cannotOverflow(int inputs, std::span<const std::int16_t> weights);

    /// The shift as one byte, then the weights and the biases.
    static Dense read(ByteView& bytes, int inputs, int outputs);
    void write(Bytes& bytes) const;

    int inputs() const { return inputs_; }
    int outputs() const { return static_cast<int>(biases_.size()); }
    int shift() const { return shift_; }
    std::int16_t weight(int output, int input) const { return weights_[place(output, input)]; }
    /// [output][input]
    std::vector<std::int16_t> weights() const;
    const std::vector<std::int16_t>& biases() const { return biases_; }

    void apply(Rows<const std::int16_t> in, Rows<std::int16_t> out, int rows,
               Then then = Then::Nothing) const {
        applyPart(0, outputs(), in, out, rows, then);
    }
    /// Only `count` outputs, from `first`; both are multiples of `group`.
    void applyPart(int first, int count, Rows<const std::int16_t> in, Rows<std::int16_t> out, int rows = 1,
                   Then then = Then::Nothing) const;

private:
    /// [output / group][input / 2][output % group][input % 2]
    std::size_t place(std::size_t output, std::size_t input) const {
        return (output / group * inputs_ + input / 2 * 2) * group + output % group * 2 + input % 2;
    }

    int inputs_ = 0;
    int shift_ = 0;
    std::vector<std::int16_t> weights_;
    std::vector<std::int16_t> biases_;
};

} // namespace whorl
