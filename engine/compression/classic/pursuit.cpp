#include "engine/compression/classic/pursuit.h"

#include <cmath>

namespace whorl::classic {

Pursuit::Pursuit(const Atoms& atoms, const Dense& correlator, ByteView patches)
    : atoms_(atoms),
      correlator_(correlator),
      means_(patches.size() / atoms.pixels()),
      errors_(means_.size()),
      residuals_(patches.size()),
      steps_(means_.size()) {
    const std::size_t pixels = atoms.pixels();
    for (int patch = 0; patch < count(); ++patch) {
        means_[patch] =
            centre(patches.subspan(patch * pixels, pixels), {&residuals_[patch * pixels], pixels});
        errors_[patch] = errorOf(residual(patch));
    }
}

std::span<const std::int16_t> Pursuit::residual(int patch) const {
    return std::span(residuals_).subspan(static_cast<std::size_t>(patch) * atoms_.pixels(), atoms_.pixels());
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
        const int atom =
            placesOfLargest(std::span(products_).subspan(row++ * outputs, atoms_.count()), 1).front();
        const float coefficient = productOf(residual(patch), atoms_[atom]);
        subtractAtom({&residuals_[patch * pixels], pixels}, atoms_[atom], coefficient);
        steps_[patch].push_back({atom, coefficient});
        errors_[patch] = errorOf(residual(patch));
    }
}

void Pursuit::extend(float least, int most, const Job& job) {
    constexpr std::size_t batchSize = 16;
    const auto finished = [&](int patch) {
        const std::vector<Step>& steps = steps_[patch];
        return std::ssize(steps) >= most || errors_[patch] <= least * least ||
               (!steps.empty() && std::abs(steps.back().coefficient) < least);
    };
    std::vector<int> batch;
    for (int next = 0; next < count() || !batch.empty(); std::erase_if(batch, finished)) {
        job.throwIfCancelled();
        for (; next < count() && batch.size() < batchSize; ++next)
            if (!finished(next))
                batch.push_back(next);
        advance(batch);
    }
}

} // namespace whorl::classic
