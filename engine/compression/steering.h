#pragma once

#include "engine/core/job.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace whorl {

/// Codes an image's parts in turn so that they end just within `budget` bits, which the `plan` for each part
/// adds up to. If the plan was far too hopeful, the result can be over the budget.
///
/// A copy of the coder must go on from the same point. Its bits() are those written so far. Its
/// codePart(part, excess) should make the part `excess` octaves smaller than usual, by what it holds a bit to
/// be worth, and return the octaves that it did try for.
template <class Coder>
Coder steered(Coder coder, std::span<const double> plan, double budget, const Job& job) {
    struct Progress {
        Coder coder;
        int part = 0;
        /// For the parts so far: the plan's bits, and what they would have taken without steering.
        double planned = 0;
        double unsteered = 0;
    };
    // Until the plan has under `leave` bits left.
    const auto steer = [&](Progress& at, double target, double leave) {
        // Without these, the first and the last few parts would swing it from end to end.
        const double trust = 0.15 * budget, slack = 40;
        for (; at.part < std::ssize(plan) && budget - at.planned >= leave; ++at.part) {
            job.throwIfCancelled();
            const double before = at.coder.bits();
            const double expected = (budget - at.planned) * (at.unsteered + trust) / (at.planned + trust);
            const double tried = at.coder.codePart(
                at.part, std::log2((expected + slack) / std::max(target - before + slack, 1e-3)));
            at.planned += plan[at.part];
            at.unsteered += (at.coder.bits() - before) * std::exp2(tried);
        }
    };

    // If it overshoots, the last stretch is coded again with a lower aim.
    constexpr int mostTries = 4;
    double margin = 16 + budget / 4000;
    Progress lastStretch{std::move(coder)};
    steer(lastStretch, budget - margin, 1500 + budget / 50);
    for (int tries = 1;; ++tries) {
        Progress end = lastStretch;
        steer(end, budget - margin, -1);
        if (end.coder.bits() <= budget || tries == mostTries)
            return std::move(end.coder);
        margin = 2 * margin + end.coder.bits() - budget;
    }
}

} // namespace whorl
