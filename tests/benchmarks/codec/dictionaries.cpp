#include "engine/compression/classic/patch_layout.h"
#include "engine/compression/classic/pursuit.h"
#include "engine/compression/classic/training.h"
#include "tests/benchmarks/codec/codec_benchmarks.h"

#include <array>
#include <cmath>
#include <cstdio>
#include <stdexcept>
#include <string>

namespace whorl::bench {
namespace {

/// As in the paper: the same number of unquantised coefficients in each patch, a percentage of its pixels.
void printQualities(const char* label, const classic::Atoms& atoms, std::span<const GreyImage> tests) {
    constexpr std::array percentages{1, 4, 7, 10};
    std::array<double, percentages.size()> sums{};
    const Dense products = correlator(atoms);
    for (const GreyImage& image : tests) {
        const Bytes patches = classic::PatchLayout(image.width(), image.height(), atoms.side).cut(image);
        classic::Pursuit pursuit(atoms, products, patches);
        for (std::size_t i = 0; i < sums.size(); ++i) {
            pursuit.extend(0, (atoms.pixels() * percentages[i] + 50) / 100, Job());
            double error = 0;
            for (int patch = 0; patch < pursuit.count(); ++patch)
                error += pursuit.error(patch);
            sums[i] += 10 * std::log10(255.0 * 255 * patches.size() / error);
        }
    }
    std::printf("| %s |", label);
    for (const double sum : sums)
        std::printf(" %.2f |", sum / tests.size());
    std::puts("");
}

} // namespace

void compareDictionaries(std::span<const GreyImage> training, std::span<const GreyImage> tests) {
    const auto compare = [&](const char* label, DictionaryOptions options) {
        options.iterations = 8;
        classic::Trainer trainer{training, options};
        trainer.gatherPatches(Job());
        if (trainer.patchCount() < options.patches)
            throw std::runtime_error("the training prints have too few different patches");
        printQualities(label, trainer.makeAtoms(Job(), [](const classic::Atoms&, int, int) {}), tests);
    };
    std::puts("| PSNR, dB, with this share of coefficients | 1% | 4% | 7% | 10% |\n|---|---|---|---|---|");
    compare("K-SVD, 12 × 12, 4,096 atoms, 27,000 patches", {});
    compare("atoms at random", {.kind = DictionaryKind::Random});
    compare("atoms by orientation", {.kind = DictionaryKind::Orientation});
    compare("16 × 16", {.patchSide = 16});
    compare("20 × 20", {.patchSide = 20});
    for (const int atoms : {256, 512, 1024, 2048, 8192})
        compare((std::to_string(atoms) + " atoms").c_str(), {.atoms = atoms});
    for (const int patches : {9000, 18'000})
        compare((std::to_string(patches) + " patches").c_str(), {.patches = patches});
}

} // namespace whorl::bench
