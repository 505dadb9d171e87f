#include "engine/compression/classic/pursuit.h"

#include <cmath>
#include <numeric>

namespace whorl::classic {
namespace {

constexpr std::size_t pursuitBatch = 16;

int placeOfLargest(std::span<const std::int16_t> sizes) {
    const auto largestOf = [](std::span<const std::int16_t> run) {
        std::int16_t largest = 0;
        for (const std::int16_t size : run)
            largest = std::max(largest, size);
        return largest;
    };
    // By runs, since a plain search for the place cannot use vectors.
    constexpr std::size_t runLength = 256;
    std::span<const std::int16_t> best;
    int largest = -1;
    for (std::size_t start = 0; start < sizes.size(); start += runLength) {
        const auto run = sizes.subspan(start, std::min(runLength, sizes.size() - start));
        if (const int size = largestOf(run); size > largest) {
            largest = size;
            best = run;
        }
    }
    return static_cast<int>(&*std::ranges::find(best, largest) - sizes.data());
}

} // namespace

Dense correlator(const Atoms& atoms) {
    std::vector<std::int16_t> weights = atoms.values;
    weights.resize(static_cast<std::size_t>(atoms.count() + Dense::group - 1) / Dense::group * Dense::group *
                   atoms.pixels());
    return {atoms.pixels(), atomBits, weights};
}

float productOf(std::span<const std::int16_t> residual, std::span<const std::int16_t> atom) {
    return static_cast<float>(std::inner_product(residual.begin(), residual.end(), atom.begin(), 0)) /
           (1 << (atomBits + fineBits));
}

void subtractAtom(std::span<std::int16_t> residual, std::span<const std::int16_t> atom, float coefficient) {
    const std::int16_t fine = saturated(std::lrint(coefficient * (1 << fineBits)));
    for (std::size_t i = 0; i < residual.size(); ++i)
        residual[i] =
            static_cast<std::int16_t>(residual[i] - ((fine * atom[i] + (1 << atomBits >> 1)) >> atomBits));
}

float centre(ByteView pixels, std::span<std::int16_t> residual) {
    const float mean = static_cast<float>(std::reduce(pixels.begin(), pixels.end(), 0)) / pixels.size();
    const int fine = static_cast<int>(std::lrint(mean * (1 << fineBits)));
    for (std::size_t i = 0; i < pixels.size(); ++i)
        residual[i] = static_cast<std::int16_t>((pixels[i] << fineBits) - fine);
    return mean;
}

Pursuit::Pursuit(const Atoms& atoms, const Dense& correlator, ByteView patches)
    : atoms_(atoms),
      correlator_(correlator),
      means_(patches.size() / atoms.pixels()),
      errors_(means_.size()),
      residuals_(patches.size()),
      steps_(means_.size()) {
    for (int patch = 0; patch < count(); ++patch)
        restart(patch, patches);
}

void Pursuit::restart(int patch, ByteView patches) {
    const std::size_t pixels = atoms_.pixels();
    means_[patch] = centre(patches.subspan(patch * pixels, pixels), {&residuals_[patch * pixels], pixels});
    steps_[patch].clear();
    measure(patch);
}

std::span<const std::int16_t> Pursuit::residual(int patch) const {
    return std::span(residuals_).subspan(static_cast<std::size_t>(patch) * atoms_.pixels(), atoms_.pixels());
}

void Pursuit::measure(int patch) {
    std::int64_t squares = 0;
    for (const int value : residual(patch))
        squares += value * value;
    errors_[patch] = static_cast<float>(squares) / (1 << 2 * fineBits);
}

void Pursuit::advance(std::span<const int> patches) {
    const std::size_t pixels = atoms_.pixels(), outputs = correlator_.outputs();
    rows_.resize(patches.size() * pixels);
    products_.resize(patches.size() * outputs);
    for (std::size_t row = 0; row < patches.size(); ++row)
        std::ranges::copy(residual(patches[row]), &rows_[row * pixels]);
    correlator_.apply({rows_.data(), atoms_.pixels()}, {products_.data(), correlator_.outputs()},
                      static_cast<int>(patches.size()), Dense::Then::Abs);
    for (std::size_t row = 0; const int patch : patches) {
        const int atom = placeOfLargest(std::span(products_).subspan(row++ * outputs, atoms_.count()));
        const float coefficient = productOf(residual(patch), atoms_[atom]);
        const LloydQuantiser* quantiser = setting_ ? &setting_->forTerm(steps_[patch].size()) : nullptr;
        subtractAtom({&residuals_[patch * pixels], pixels}, atoms_[atom],
                     quantiser ? quantiser->valueOf(quantiser->nearest(coefficient)) : coefficient);
        steps_[patch].push_back({atom, coefficient});
        measure(patch);
    }
}

void Pursuit::extend(float least, int most, const Job& job) {
    const auto finished = [&](int patch) {
        const std::vector<Step>& steps = steps_[patch];
        return std::ssize(steps) >= most || errors_[patch] <= least * least ||
               (!steps.empty() && std::abs(steps.back().coefficient) < least);
    };
    std::vector<int> batch;
    for (int next = 0; next < count() || !batch.empty(); std::erase_if(batch, finished)) {
        job.throwIfCancelled();
        for (; next < count() && batch.size() < pursuitBatch; ++next)
            if (!finished(next))
                batch.push_back(next);
        advance(batch);
    }
}

} // namespace whorl::classic
