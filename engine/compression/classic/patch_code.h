#pragma once

#include "engine/compression/classic/model.h"
#include "engine/compression/classic/patch_layout.h"

namespace whorl::classic {

/// What a file holds for a patch, and the context that it is coded in.
struct PatchCode {
    struct Term {
        int atom;
        int level;

        bool operator==(const Term&) const = default;
    };

    int countContext = 0;
    int meanSymbol = 0;
    std::vector<Term> terms;

    bool operator==(const PatchCode&) const = default;
};

/// The means and atom counts of the patches so far.
class PatchHistory {
public:
    PatchHistory(const PatchLayout& layout, int meanStep) : layout_(layout), meanStep_(meanStep) {}

    /// The number of the next patch, which the next three are for.
    int next() const { return static_cast<int>(entries_.size()); }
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

    PatchLayout layout_;
    int meanStep_;
    std::vector<Entry> entries_;
};

/// The mean plus the atoms.
Bytes drawPatch(const Atoms& atoms, const Setting& setting, int mean, const PatchCode& code);

} // namespace whorl::classic
