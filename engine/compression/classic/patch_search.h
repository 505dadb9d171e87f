#pragma once

#include "engine/compression/classic/patch_coder.h"

namespace whorl::classic {

/// Finds a patch's code of least error plus rate, by matching pursuits side by side. At each step the best
/// go on, with their coefficients quantised.
class PatchSearch {
public:
    PatchSearch(const Atoms& atoms, const Dense& correlator, const Setting& setting,
                const AtomOdds& atomOdds);

    /// For the coder's next patch. A bit is worth `bitWorth` of squared error.
    PatchCode best(const PatchCoder& coder, ByteView pixels, float bitWorth);

private:
    struct Trial {
        std::vector<PatchCode::Term> terms;
        std::vector<std::int16_t> residual;
        Surroundings around;
        float indexBits = 0;
        /// Error plus rate, but for the mean and the count.
        float cost = 0;
    };

    int chooseMean(const PatchCoder& coder, float mean) const;
    /// Adds the trial with each of its most promising next atoms to `longer`.
    void branch(const PatchCoder& coder, const Trial& trial, std::span<const std::int16_t> products,
                std::vector<Trial>& longer);
    Trial withTerm(const PatchOdds& odds, Trial trial, PatchCode::Term term, float indexBits) const;
    /// The best trials of one more term, in order; none that costs as much as `hopeless`.
    std::vector<Trial> advance(const PatchCoder& coder, std::span<const Trial> trials, float hopeless);

    const Atoms& atoms_;
    const Dense& correlator_;
    const Setting& setting_;
    const AtomOdds& atomOdds_;
    float bitWorth_ = 0;
    std::vector<std::int16_t> rows_, products_, promises_;
    /// For a negative coefficient, and a positive one.
    std::array<std::vector<std::int16_t>, 2> scores_;
};

} // namespace whorl::classic
