#include "engine/matching/score_model.h"

#include "engine/inference/shipped_models.h"

namespace whorl {
namespace {

/// In plain arithmetic and a fixed order, where convolve() would round differently on each processor.
std::vector<float> applyExactly(const Layer& layer, const std::vector<float>& inputs) {
    std::vector<float> outputs = layer.biases;
    for (int first = 0; first < layer.outputs; first += Layer::group)
        for (int input = 0; input < layer.inputs; ++input) {
            const float* weights = &layer.weights[layer.weightIndex(input, first)];
            for (int i = 0; i < Layer::group; ++i)
                outputs[first + i] += inputs[input] * weights[i];
        }
    return outputs;
}

} // namespace

float weighEvidence(const Evidence& evidence) {
    std::vector<float> values(evidence.size());
    std::ranges::transform(evidence, values.begin(), [](float term) { return std::sqrt(term + 1); });
    const Model& layers = scoreModel();
    for (const Layer& layer : layers) {
        values = applyExactly(layer, values);
        if (&layer != &layers.back())
            for (float& value : values)
                value = std::max(value, 0.0F);
    }
    // The model rightly finds nothing against a pairing of one or two minutiae, but nothing speaks for it
    // either: left so, unreadable prints would crowd weak mates out of a list.
    constexpr float tellingPairs = 6, costPerMissingPair = 0.5F;
    return values[0] - costPerMissingPair * std::max(0.0F, tellingPairs - evidence[PairCount]);
}

} // namespace whorl
