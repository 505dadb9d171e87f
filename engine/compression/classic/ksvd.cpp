#include "engine/compression/classic/pursuit.h"
#include "engine/compression/classic/training.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>

namespace whorl::classic {
namespace {

/// A training patch takes about what it would in a file at 15:1: at most an atom for this many pixels, and
/// none after one that is this weak.
constexpr int pixelsPerTerm = 28;
constexpr float weakCoefficient = 50;

/// The whole set, pursued.
struct Representation {
    struct Use {
        int patch;
        float coefficient;
    };

    std::vector<std::int16_t> residuals;
    std::vector<float> errors;
    /// By atom.
    std::vector<std::vector<Use>> uses;

    Representation(const Atoms& atoms, ByteView set, const Job& job)
        : residuals(set.size()), errors(set.size() / atoms.pixels()), uses(atoms.count()) {
        constexpr std::size_t share = 1024;
        const std::size_t pixels = atoms.pixels();
        const Dense products = correlator(atoms);
        std::vector<std::vector<Pursuit::Step>> steps(errors.size());
        tbb::parallel_for(std::size_t{0}, steps.size(), share, [&](std::size_t first) {
            Pursuit pursuit(atoms, products,
                            set.subspan(first * pixels, std::min(share, steps.size() - first) * pixels));
            pursuit.extend(weakCoefficient, atoms.pixels() / pixelsPerTerm, job);
            for (int i = 0; i < pursuit.count(); ++i) {
                steps[first + i] = pursuit.steps(i);
                errors[first + i] = pursuit.error(i);
                std::ranges::copy(pursuit.residual(i), &residuals[(first + i) * pixels]);
            }
        });
        for (int patch = 0; patch < std::ssize(steps); ++patch)
            for (const auto [atom, coefficient] : steps[patch]) {
                if (uses[atom].empty() || uses[atom].back().patch != patch)
                    uses[atom].push_back({patch, 0});
                uses[atom].back().coefficient += coefficient;
            }
    }
};

} // namespace

void improveAtoms(Atoms& atoms, ByteView set, const Job& job) {
    // From the old atom, a couple of power iterations find the first singular vector.
    constexpr int powerIterations = 2;
    Representation coded(atoms, set, job);
    const std::size_t pixels = atoms.pixels();
    const auto residualOf = [&](int patch) {
        return std::span(coded.residuals).subspan(patch * pixels, pixels);
    };
    std::vector<int> worst(coded.errors.size());
    std::iota(worst.begin(), worst.end(), 0);
    std::ranges::stable_sort(worst, {}, [&](int patch) { return coded.errors[patch]; });

    for (int atom = 0; atom < atoms.count(); ++atom) {
        job.throwIfCancelled();
        std::vector<Representation::Use>& uses = coded.uses[atom];
        for (const auto [patch, coefficient] : uses)
            subtractAtom(residualOf(patch), atoms[atom], -coefficient);
        // An atom that nothing uses starts again, as what is left of the worst patch.
        if (uses.empty() && !worst.empty() &&
            coded.errors[worst.back()] > weakCoefficient * weakCoefficient) {
            uses.push_back({worst.back(), 1});
            worst.pop_back();
        }
        for (int iteration = 0; iteration < powerIterations && !uses.empty(); ++iteration) {
            std::vector<float> sum(pixels);
            for (const auto [patch, coefficient] : uses)
                for (std::size_t i = 0; const float value : residualOf(patch))
                    sum[i++] += coefficient * value;
            Atoms fresh{atoms.side, {}};
            fresh.append(sum);
            std::ranges::copy(fresh.values, &atoms.values[atom * pixels]);
            for (auto& [patch, coefficient] : uses)
                coefficient = productOf(residualOf(patch), atoms[atom]);
        }
        for (const auto [patch, coefficient] : uses)
            subtractAtom(residualOf(patch), atoms[atom], coefficient);
    }
}

} // namespace whorl::classic
