#include "engine/compression/classic/classic.h"
#include "engine/compression/classic/patch_encoder.h"
#include "engine/compression/rate_control.h"

#include <cmath>

namespace whorl::classic {

Bytes encode(const Model& model, const GreyImage& image, std::size_t maxBytes, const Job& job) {
    // Fineness 0 has a threshold that no coefficient reaches.
    constexpr int perSetting = 128, coarsestSetting = 18, finest = (coarsestSetting + 1) * perSetting;
    const Dense products = correlator(model.atoms);
    PatchEncoder patches(model, products, image);
    const auto exactSetting = [](int fineness) {
        return coarsestSetting - static_cast<float>(fineness) / perSetting;
    };
    // `like` picks the quantisers, since the size jumps wherever they change.
    const auto encodeAt = [&](int fineness, int like) {
        const int number = std::clamp<int>(std::lround(exactSetting(like)), 0, settingCount - 1);
        const Setting& setting = model.settings[number];
        RangeEncoder coded;
        coded.putBits(number, settingBits);
        patches.forEachCode(setting, thresholdOf(exactSetting(fineness)), job,
                            [&](const PatchCode& code) { putPatch(coded, model, setting, code); });
        return std::move(coded).finish();
    };
    // From the coarse end, so that the pursuit goes little deeper than the size needs.
    int fits = 0;
    for (int next = perSetting / 2; next <= finest && encodeAt(next, next).size() <= maxBytes;
         next += perSetting / 2)
        fits = next;
    return largestThatFits([&](int fineness) { return encodeAt(fineness, fits); }, fits,
                           fits + perSetting - 2, maxBytes, job);
}

} // namespace whorl::classic
