#include "engine/compression/dense.h"

#include "engine/core/packed.h"

#include <cstdlib>

namespace whorl {

Dense::Dense(int inputs, int shift, std::span<const std::int16_t> weights, std::vector<std::int16_t> biases)
    : inputs_(inputs), shift_(shift), weights_(weights.size()), biases_(std::move(biases)) {
    biases_.resize(weights.size() / inputs);
    if (inputs % 2 != 0 || outputs() % group != 0 || shift < 0 || shift > maxShift)
        throw Error("a matrix has an impossible shape");
    if (!cannotOverflow(inputs, weights))
        throw Error("a matrix has weights that could overflow");
    for (int output = 0; output < outputs(); ++output) {
        const auto row = weights.subspan(static_cast<std::size_t>(output) * inputs, inputs);
        std::int16_t* pair = &weights_[place(output, 0)];
        for (int input = 0; input < inputs; input += 2, pair += 2 * group)
            std::memcpy(pair, &row[input], 2 * sizeof(std::int16_t));
    }
}

bool Dense::cannotOverflow(int inputs, std::span<const std::int16_t> weights) {
    for (; !weights.empty(); weights = weights.subspan(inputs)) {
        int sum = 0;
        for (const std::int16_t weight : weights.first(inputs))
            sum += std::abs(weight);
        if (sum > maxWeightSum)
            return false;
    }
    return true;
}

Dense Dense::read(ByteView& bytes, int inputs, int outputs) {
    const int shift = unpack<std::uint8_t>(bytes);
    std::vector<std::int16_t> weights(static_cast<std::size_t>(inputs) * outputs);
    std::vector<std::int16_t> biases(outputs);
    unpackAll(bytes, std::span(weights));
    unpackAll(bytes, std::span(biases));
    return {inputs, shift, weights, std::move(biases)};
}

void Dense::write(Bytes& bytes) const {
    bytes.push_back(static_cast<std::uint8_t>(shift_));
    packAll<std::int16_t>(bytes, weights());
    packAll<std::int16_t>(bytes, biases_);
}

std::vector<std::int16_t> Dense::weights() const {
    std::vector<std::int16_t> rows;
    rows.reserve(weights_.size());
    for (int output = 0; output < outputs(); ++output)
        for (int input = 0; input < inputs_; ++input)
            rows.push_back(weight(output, input));
    return rows;
}

} // namespace whorl
