#include "engine/compression/classic/classic.h"
#include "engine/compression/classic/patch_code.h"
#include "engine/core/error.h"

#include <algorithm>

namespace whorl::classic {
namespace {

/// Reads a stream's patches in turn.
class PatchReader {
public:
    PatchReader(const Model& model, ByteView stream, const PatchLayout& layout)
        : model_(model), decoder_(stream), setting_(takeSetting()), history_(layout, setting_.meanStep) {}

    void next() {
        code_.countContext = history_.countContext();
        takePatch(decoder_, model_, setting_, code_);
        mean_ = history_.meanOf(code_.meanSymbol);
        history_.add(code_);
    }

    const RangeDecoder& decoder() const { return decoder_; }

    void draw(std::vector<std::int64_t>& sums, Bytes& pixels) const {
        constexpr int bits = atomBits + fineBits;
        std::ranges::fill(sums, (mean_ << bits) + (1 << bits >> 1));
        for (std::size_t term = 0; const auto [atom, level] : code_.terms) {
            const int coefficient = setting_.forTerm(term++).levels[level];
            for (std::size_t i = 0; const int value : model_.atoms[atom])
                sums[i++] += coefficient * value;
        }
        std::ranges::transform(sums, pixels.begin(), [](std::int64_t sum) {
            return static_cast<std::uint8_t>(std::clamp<std::int64_t>(sum >> bits, 0, 255));
        });
    }

    PatchAccount account() const {
        PatchAccount account;
        account.base = GreyImage(model_.atoms.side, model_.atoms.side, static_cast<std::uint8_t>(mean_));
        for (std::size_t term = 0; const auto [atom, level] : code_.terms)
            account.add({atom, setting_.forTerm(term++).valueOf(level), model_.atoms.shape(atom)});
        return account;
    }

private:
    const Setting& takeSetting() {
        const std::uint32_t number = decoder_.takeBits(settingBits);
        if (number >= settingCount)
            throw Error("there are no such quantisers");
        return model_.settings[number];
    }

    const Model& model_;
    RangeDecoder decoder_;
    const Setting& setting_;
    PatchHistory history_;
    PatchCode code_;
    int mean_ = 0;
};

} // namespace

GreyImage decode(const Model& model, ByteView stream, int width, int height) {
    const PatchLayout layout(width, height, model.atoms.side);
    PatchReader reader(model, stream, layout);
    GreyImage image(width, height);
    std::vector<std::int64_t> sums(model.atoms.pixels());
    Bytes pixels(sums.size());
    for (int patch = 0; patch < layout.count(); ++patch) {
        reader.next();
        reader.draw(sums, pixels);
        layout.paste(patch, pixels, image);
    }
    reader.decoder().finish();
    return image;
}

PatchAccount explain(const Model& model, ByteView stream, int width, int height, int x, int y) {
    const PatchLayout layout(width, height, model.atoms.side);
    PatchReader reader(model, stream, layout);
    const int wanted = layout.patchAt(x, y);
    for (int patch = 0; patch < wanted; ++patch)
        reader.next();
    const double bitsBefore = reader.decoder().bits();
    reader.next();
    PatchAccount account = reader.account();
    account.bits = reader.decoder().bits() - bitsBefore;
    account.x = layout.pixelOf(wanted, 0).x;
    account.y = layout.pixelOf(wanted, 0).y;
    account.packedEdge = layout.isPacked(wanted);
    return account;
}

} // namespace whorl::classic
