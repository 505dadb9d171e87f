#include "engine/inference/model.h"

#include "engine/core/packed.h"

namespace whorl {

Model readModel(ByteView file) {
    constexpr int group = Layer::group;
    Model model;
    while (!file.empty()) {
        Layer& layer = model.emplace_back();
        layer.side = unpack<std::int32_t>(file);
        layer.inputs = unpack<std::int32_t>(file);
        layer.outputs = unpack<std::int32_t>(file);
        layer.biases.resize((layer.outputs + group - 1) / group * group);
        layer.weights.resize(layer.biases.size() * layer.taps());
        for (int tap = 0; tap < layer.taps(); ++tap)
            for (int output = 0; output < layer.outputs; ++output)
                layer.weights[layer.weightIndex(tap, output)] = unpack<float>(file);
        for (int output = 0; output < layer.outputs; ++output)
            layer.biases[output] = unpack<float>(file);
    }
    return model;
}

} // namespace whorl
