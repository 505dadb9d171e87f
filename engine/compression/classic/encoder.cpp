#include "engine/compression/classic/classic.h"
#include "engine/compression/classic/patch_search.h"
#include "engine/compression/classic/plain_coder.h"
#include "engine/compression/classic/smoothing.h"
#include "engine/compression/steering.h"

#include <cmath>
#include <numeric>

// The paper's plain pursuit finds the threshold. The real pass then steers to the size, by what a bit is held
// to be worth.
namespace whorl::classic {
namespace {

/// As thresholdOf() takes them. No coefficient comes near the coarsest.
constexpr float finestSetting = -1, coarsestSetting = 20;

int nearestSetting(float exact) {
    return std::clamp(static_cast<int>(std::lround(exact)), 0, settingCount - 1);
}

struct Plan {
    float setting = coarsestSetting;
    /// By how many octaves the output shrinks when a bit is worth double.
    double response = 0.5;
    /// Of each patch.
    std::vector<double> bits;
};

/// What each patch would take, if the real pass gave its indexes the usual share of their static bits.
std::vector<double> plainBits(const Model& model, const PlainCoder& plain, float exact) {
    constexpr float firstShare = 0.65F, laterShare = 0.92F;
    const Setting& setting = model.settings[nearestSetting(exact)];
    PatchOdds odds(model, setting);
    std::vector<double> bits;
    plain.forEachCode(setting, thresholdOf(exact), [&](const PatchCode& code) {
        double& sum =
            bits.emplace_back(odds.mean(code.countContext).bits(code.meanSymbol) +
                              odds.count(code.countContext).bits(static_cast<int>(code.terms.size())) +
                              odds.levelBits(code.terms));
        for (float share = firstShare; const PatchCode::Term& term : code.terms)
            sum += std::exchange(share, laterShare) * model.indexes.bits(term.atom);
        odds.learn(code);
    });
    return bits;
}

Plan makePlan(const Model& model, const Dense& products, const GreyImage& image, double budget,
              const Job& job) {
    constexpr float stride = 0.5;
    PlainCoder plain(model.atoms, products, image);
    Plan plan;
    double total = 0, coarser = 0;
    // From the coarse end, so that the pursuit goes little deeper than the size needs.
    for (;; plan.setting -= stride) {
        plain.pursueDownTo(thresholdOf(plan.setting), job);
        plan.bits = plainBits(model, plain, plan.setting);
        coarser = std::exchange(total, std::reduce(plan.bits.begin(), plan.bits.end()));
        if (total > budget || plan.setting <= finestSetting)
            break;
    }
    if (total > budget && coarser > 0) {
        const double octaves = std::log2(total / coarser);
        plan.setting += stride * static_cast<float>(std::log2(total / budget) / octaves);
        // The real pass keeps to one set of quantisers, and so responds less.
        plan.response = std::clamp(0.6 * octaves / stride, 0.15, 0.7);
    }
    for (double& bits : plan.bits)
        bits *= budget / total;
    return plan;
}

/// A coder for steered(), whose parts are patches.
struct SteeredPatches {
    const GreyImage& image;
    const PatchLayout& layout;
    PatchSearch& search;
    float usualBitWorth;
    double response;
    PatchCoder coder;
    RangeEncoder coded;

    double bits() const { return coded.bits(); }

    double codePart(int patch, double excess) {
        const double octaves = std::clamp(excess / response, -3.0, 5.0);
        coder.put(coded, search.best(coder, layout.cut(image, patch),
                                     usualBitWorth * std::exp2(static_cast<float>(octaves))));
        return octaves * response;
    }
};

} // namespace

Bytes encode(const Model& model, const GreyImage& image, std::size_t maxBytes, const Job& job) {
    // In a smaller file, the smoothing would take more than it gives.
    const bool smooths = maxBytes >= 16 * sizeof(Smoothing);
    const double budget =
        8 * std::max(static_cast<double>(maxBytes - (smooths ? sizeof(Smoothing) : 0)), 1.0) - 2;
    const Dense products = correlator(model.atoms);
    const PatchLayout layout(image.width(), image.height(), model.atoms.side);
    const Plan plan = makePlan(model, products, image, budget, job);
    const auto encodeAt = [&](float exact) {
        const int number = nearestSetting(exact);
        const Setting& setting = model.settings[number];
        const AtomOdds atomOdds(model, setting);
        PatchSearch search(model.atoms, products, setting, atomOdds);
        // A coefficient at the threshold just pays for its term.
        const float termBits = std::log2(static_cast<float>(model.atoms.count())) + 2;
        const float bitWorth = thresholdOf(exact) * thresholdOf(exact) / termBits;
        GreyImage decoded(image.width(), image.height());
        SteeredPatches start{
            image, layout, search, bitWorth, plan.response, {model, setting, atomOdds, decoded}, {}};
        start.coded.putBits(number, settingBits);
        RangeEncoder coded = steered(std::move(start), plan.bits, budget, job).coded;
        putSmoothing(coded, smooths ? bestSmoothing(decoded, image, model.atoms.side, job) : Smoothing{});
        return std::move(coded).finish();
    };

    // Steering makes up for a plan that is a little out. For one that is far out, the quantisers must change.
    float exact = plan.setting;
    Bytes stream = encodeAt(exact);
    const bool fallsShort = stream.size() + sizeof(Smoothing) + maxBytes / 200 < maxBytes;
    if (fallsShort && nearestSetting(exact) > 0)
        if (Bytes finer = encodeAt(exact - 1); finer.size() <= maxBytes && finer.size() > stream.size())
            return finer;
    for (float stride = 0.5; stream.size() > maxBytes && exact < coarsestSetting; stride *= 2) {
        exact = std::min(exact + stride, coarsestSetting);
        stream = encodeAt(exact);
    }
    return stream;
}

} // namespace whorl::classic
