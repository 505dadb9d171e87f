#include "engine/compression/classic/classic.h"
#include "engine/compression/classic/patch_encoder.h"
#include "engine/compression/rate_control.h"

#include <algorithm>

namespace whorl::classic {

Bytes encode(const Model& model, const GreyImage& image, std::size_t maxBytes, const Job& job) {
    // Fineness 0 has a threshold that no coefficient reaches.
    constexpr int perSetting = 128, coarsestSetting = 18, finest = (coarsestSetting + 1) * perSetting;
    const Dense products = correlator(model.atoms);
    PatchEncoder patches(model, products, image);
    const auto exactSetting = [](int fineness) {
        return coarsestSetting - static_cast<float>(fineness) / perSetting;
    };
    const auto settingAt = [&](int fineness) {
        return std::clamp(static_cast<int>(exactSetting(fineness)), 0, settingCount - 1);
    };
    const auto encodeWith = [&](int number, int fineness) {
        const Setting& setting = model.settings[number];
        RangeEncoder coded;
        coded.putBits(number, settingBits);
        patches.forEachCode(setting, thresholdOf(exactSetting(fineness)), job,
                            [&](const PatchCode& code) { putPatch(coded, model, setting, code); });
        return std::move(coded).finish();
    };
    const auto encodeAt = [&](int fineness) { return encodeWith(settingAt(fineness), fineness); };

    // From the coarse end, so that the pursuit goes little deeper than the size needs.
    constexpr int stride = perSetting / 2;
    int tooFine = stride;
    while (tooFine < finest && encodeAt(tooFine).size() <= maxBytes)
        tooFine += stride;
    // The size jumps wherever the quantisers change, so the last stretch keeps to one set.
    const int number = settingAt(tooFine);
    patches.settleOn(model.settings[number], thresholdOf(exactSetting(tooFine)));
    Bytes stream = largestThatFits([&](int fineness) { return encodeWith(number, fineness); },
                                   std::max(0, tooFine - 4 * stride), tooFine, maxBytes, job);
    return stream.size() <= maxBytes ? stream : largestThatFits(encodeAt, 0, tooFine, maxBytes, job);
}

} // namespace whorl::classic
