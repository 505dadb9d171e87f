#include "engine/compression/sparse/rate_model.h"

#include "engine/compression/sparse/fixed_point.h"

#include <cmath>
#include <numbers>

namespace whorl::sparse {
namespace {

constexpr int binsPerOctave = 8;
constexpr int mostSampledBlocks = 1000;

const Dense& cosineTransform() {
    static const Dense transform = [] {
        const auto wave = [](int frequency, int at) {
            return std::cos((at + 0.5) * frequency * std::numbers::pi / blockSide) *
                   std::sqrt((frequency == 0 ? 1.0 : 2.0) / blockSide);
        };
        std::vector<std::int16_t> weights;
        for (int atom = 0; atom < blockPixels; ++atom)
            for (int i = 0; i < blockPixels; ++i)
                weights.push_back(
                    saturated(std::lround(wave(atom % blockSide, i % blockSide) *
                                          wave(atom / blockSide, i / blockSide) * (1 << atomBits))));
        return Dense(blockPixels, atomBits - greyBits, weights);
    }();
    return transform;
}

} // namespace

RateModel::RateModel(const GreyImage& image) : counts_(16 * binsPerOctave) {
    const int columns = (image.width() + blockSide - 1) / blockSide;
    const int rows = (image.height() + blockSide - 1) / blockSide;
    const int samples = std::min(columns * rows, mostSampledBlocks);
    blocks_ = columns * rows;
    for (int sample = 0; sample < samples; ++sample) {
        // The golden ratio spreads them evenly over any shape.
        const int left = static_cast<int>(std::fmod(sample * std::numbers::phi, 1) * columns) * blockSide;
        const int top = sample * rows / samples * blockSide;
        Block pixels, coefficients;
        for (int i = 0; i < blockPixels; ++i)
            pixels[i] = image(std::min(left + i % blockSide, image.width() - 1),
                              std::min(top + i / blockSide, image.height() - 1));
        cosineTransform().apply({pixels.data()}, {coefficients.data()}, 1, Dense::Then::Abs);
        for (const int size : std::span(coefficients).subspan(1))
            if (size > 0)
                counts_[roughLog(size) * binsPerOctave / unit] += blocks_ / samples;
    }
}

double RateModel::bitsAt(int step) const {
    // Fitted to the training prints.
    constexpr double freeSteps = 0.9, bitsPerOctave = 1.9, leastBlockBits = 0.05;
    const double free = std::log2(freeSteps * step) - (stepBits - greyBits);
    double bits = leastBlockBits * blocks_;
    for (int bin = 0; bin < std::ssize(counts_); ++bin)
        bits += counts_[bin] * bitsPerOctave / 4 *
                std::log2(1 + std::exp2(4 * ((bin + 0.5) / binsPerOctave - free)));
    return bits;
}

int RateModel::stepFor(double bits) const {
    int low = minStep, high = maxStep;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (bitsAt(middle) > bits)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

} // namespace whorl::sparse
