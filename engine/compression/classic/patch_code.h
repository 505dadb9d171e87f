#pragma once

#include "engine/compression/classic/model.h"
#include "engine/compression/classic/patch_layout.h"

namespace whorl::classic {

/// What a file holds for a patch, and the context that it is coded in.
struct PatchCode {
    struct Term {
        int atom;
        int level;
    };

    int countContext = 0;
    int meanSymbol = 0;
    std::vector<Term> terms;
};

/// The means and atom counts of the patches so far.
class PatchHistory {
public:
    PatchHistory(const PatchLayout& layout, int meanStep) : layout_(layout), meanStep_(meanStep) {}

    /// All three are for the next patch.
    int countContext() const;
    int symbolFor(float mean) const;
    int meanOf(int symbol) const;

    void add(const PatchCode& code);

private:
    struct Entry {
        std::uint8_t mean;
        std::uint8_t count;
    };
    /// Of the two neighbours.
    std::array<int, 2> sums() const;

    const PatchLayout& layout_;
    int meanStep_;
    std::vector<Entry> entries_;
};

void putPatch(RangeEncoder& encoder, const Model& model, const Setting& setting, const PatchCode& code);
/// `code` has its context already.
void takePatch(RangeDecoder& decoder, const Model& model, const Setting& setting, PatchCode& code);

} // namespace whorl::classic
