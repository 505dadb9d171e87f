// The product's own extractor and matcher as C functions, so that models train on just what they will see.
#include "engine/extraction/extractor.h"
#include "engine/matching/hypotheses.h"
#include "engine/matching/probe.h"
#include "engine/matching/score_model.h"

#include <algorithm>

using namespace whorl;

namespace {

struct TrainingPrint {
    PrintFeatures features;
    PrintTemplate packed;
};

} // namespace

extern "C" {

/// With `bare`, as a minutiae record would give it.
TrainingPrint* extractPrint(const std::uint8_t* pixels, int width, int height, bool mark, bool bare) {
    GreyImage image(width, height);
    std::copy_n(pixels, image.cells().size(), image.cells().begin());
    PrintFeatures features = extractFeatures(image, workingPpi, {.mark = mark});
    if (bare) {
        features.field = {};
        features.phase = {};
    }
    PrintTemplate packed = makeTemplate(features);
    return new TrainingPrint{templateFeatures(packed.detail), std::move(packed)};
}

void freePrint(TrainingPrint* print) {
    delete print;
}

/// Writes x, y, direction and quality of each described minutia, and returns their number.
int readMinutiae(const TrainingPrint* print, float* output) {
    const int count = ScreeningRecord(print->packed.screening).size();
    for (const Minutia& minutia : std::span(print->features.minutiae).first(count))
        for (const float value :
             {minutia.position.x, minutia.position.y, minutia.direction, static_cast<float>(minutia.quality)})
            *output++ = value;
    return count;
}

/// Writes the descriptor network's inputs for those minutiae, and returns how many each has.
int readSurroundings(const TrainingPrint* print, float* output) {
    const UnpackedPrint unpacked(print->packed);
    const Tensor surroundings =
        sampleSurroundings(unpacked.features.minutiae, unpacked.size(), unpacked.features.field);
    std::ranges::copy(surroundings.values, output);
    return surroundings.channels;
}

void describeRows(const float* rows, int count, int each, Descriptor* output) {
    Tensor surroundings(count, 1, each);
    std::copy_n(rows, surroundings.values.size(), surroundings.values.begin());
    std::ranges::copy(describe(surroundings), output);
}

int evidenceTerms() {
    return EvidenceTermCount;
}

/// Writes, for each known print, the evidence of up to `most` hypotheses, and leaves the other rows alone.
void readEvidence(const TrainingPrint* query, const TrainingPrint* const* known, int count, int most,
                  float* output) {
    const UnpackedPrint print(query->packed);
    const HammingQuery descriptors(print.record);
    const RidgeBlocks blocks(print.features);
    DistanceTable distances{};
    for (int i = 0; i < count; ++i) {
        const UnpackedPrint other(known[i]->packed);
        descriptors.measure(other.record, print.size(), distances);
        const std::vector<Hypothesis> hypotheses = testHypotheses({print, blocks, other, distances});
        for (int h = 0; h < std::min(most, static_cast<int>(hypotheses.size())); ++h)
            std::ranges::copy(hypotheses[h].evidence, output + (i * most + h) * evidenceTerms());
    }
}

void weighRows(const Evidence* rows, int count, float* output) {
    std::transform(rows, rows + count, output, weighEvidence);
}

void screenPrints(const TrainingPrint* query, const TrainingPrint* const* known, int count, float* output) {
    const Probe probe(query->packed);
    for (int i = 0; i < count; ++i)
        output[i] = static_cast<float>(probe.screen(known[i]->packed.screening));
}

/// Writes the paired indexes, and returns their number.
int pairMinutiae(const TrainingPrint* query, const TrainingPrint* known, MinutiaPair* output) {
    const Comparison comparison = Probe(query->packed).compare(known->packed);
    std::ranges::copy(comparison.pairs, output);
    return static_cast<int>(comparison.pairs.size());
}
}
