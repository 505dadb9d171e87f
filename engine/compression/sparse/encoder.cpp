#include "engine/compression/sparse/block_encoder.h"
#include "engine/compression/sparse/filter.h"
#include "engine/compression/sparse/rate_model.h"
#include "engine/compression/sparse/sparse.h"
#include "engine/compression/steering.h"
#include "engine/core/packed.h"

#include <cmath>
#include <map>

// A quick pass finds the step. The real pass then steers to the size, by what a bit is held to be worth.
namespace whorl::sparse {
namespace {

/// The step, and the filter's strength.
constexpr int preambleBytes = 3;

/// What each diagonal took in the quick pass.
struct Plan {
    int step = 0;
    std::vector<double> bits;
    double total = 0;
};

class SizedEncoder {
public:
    SizedEncoder(const Model& model, const GreyImage& image, std::size_t maxBytes, const Job& job)
        : model_(model),
          image_(image),
          job_(job),
          budget_(8 * std::max(static_cast<double>(maxBytes) - preambleBytes, 1.0) - 1) {}

    Bytes run() {
        const Plan plan = makePlan();
        double growth = 1.05;
        for (int step = plan.step;; growth *= growth) {
            BlockEncoder blocks(model_, image_, step, fullEffort);
            RangeEncoder coded = steered(SteeredDiagonals{*this, blocks, {}}, plan.bits, budget_, job_).coded;
            if (coded.bits() <= budget_ || step == maxStep)
                return withPreamble(blocks.canvas(), std::move(coded).finish());
            step = static_cast<int>(std::min<double>(step * growth + 1, maxStep));
        }
    }

private:
    /// Each notch is a third of an octave in a bit's worth.
    static constexpr int lowestNotch = -6;
    static constexpr int highestNotch = 15;
    /// By how many octaves a notch shrinks the output.
    static constexpr double octavesPerNotch = 0.09;

    /// A coder for steered().
    struct SteeredDiagonals {
        SizedEncoder& encoder;
        BlockEncoder& blocks;
        RangeEncoder coded;

        double bits() const { return coded.bits(); }
        double codePart(int diagonal, double excess) {
            const int notch =
                std::clamp<int>(std::lround(excess / octavesPerNotch), lowestNotch, highestNotch);
            blocks.encodeDiagonal(diagonal, encoder.trellisAt(notch), coded);
            return notch * octavesPerNotch;
        }
    };

    Trellis& trellisAt(int notch) {
        return trellises_.try_emplace(notch, model_, usualBitWorth * std::exp2(notch / 3.0F)).first->second;
    }

    Plan quickPass(int step) {
        BlockEncoder blocks(model_, image_, step, quickEffort);
        RangeEncoder coded;
        Plan plan{step, {}, 0};
        for (int diagonal = 0; diagonal < blocks.canvas().diagonals(); ++diagonal) {
            job_.throwIfCancelled();
            blocks.encodeDiagonal(diagonal, trellisAt(0), coded);
            plan.bits.push_back(coded.bits() - plan.total);
            plan.total = coded.bits();
        }
        return plan;
    }

    Plan makePlan() {
        constexpr int mostPasses = 6;
        constexpr double nearEnough = 1.3;
        const RateModel rates(image_);
        int tooFine = minStep - 1, coarseEnough = maxStep + 1;
        for (int pass = 1, step = rates.stepFor(budget_);; ++pass) {
            Plan plan = quickPass(step);
            const double share = budget_ / plan.total;
            (share < 1 ? tooFine : coarseEnough) = step;
            const int next = rates.stepFor(rates.bitsAt(step) * share);
            const bool settled = std::max(share, 1 / share) < nearEnough;
            const bool bracketed = next > tooFine && next < coarseEnough;
            step = bracketed || settled
                       ? next
                       : static_cast<int>(std::lround(std::sqrt(1.0 * tooFine * coarseEnough)));
            plan.step = step = std::clamp(step, minStep, maxStep);
            if (settled || coarseEnough - tooFine <= 1 || pass == mostPasses) {
                for (double& bits : plan.bits)
                    bits *= share;
                return plan;
            }
        }
    }

    Bytes withPreamble(const Canvas& canvas, const Bytes& coded) const {
        Bytes stream;
        pack(stream, static_cast<std::uint16_t>(canvas.step()));
        pack(stream, bestStrength(model_.filter, canvas, image_, job_));
        packAll<std::uint8_t>(stream, coded);
        return stream;
    }

    const Model& model_;
    const GreyImage& image_;
    const Job& job_;
    /// In bits.
    double budget_;
    std::map<int, Trellis> trellises_;
};

} // namespace

Bytes encode(const Model& model, const GreyImage& image, std::size_t maxBytes, const Job& job) {
    return SizedEncoder(model, image, maxBytes, job).run();
}

} // namespace whorl::sparse
