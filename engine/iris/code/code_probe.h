#pragma once

#include "engine/core/iris_comparison.h"
#include "engine/iris/code/iris_code.h"

namespace whorl {

/// Every fourth column of a code, so that a turn is a step along an array.
inline constexpr int planeWords = codeColumns / 4;

/// A known iris as a search holds it: every second column of its code, since neighbours say much the same.
struct alignas(64) KnownCode {
    explicit KnownCode(const IrisCode& code);

    using Plane = std::array<std::uint64_t, planeWords>;
    std::array<Plane, 2> bits;
    std::array<Plane, 2> mask;
    float redundancy;
};

/// A query's code, laid out once for every turn. Two codes give the same score on any processor.
///
/// It finds the turn of the whole iris, then lets each of eight sectors slip a little further around, in or
/// out, at a cost. That takes up what a slanted gaze, a changed pupil or a misplaced circle does.
class CodeProbe {
public:
    explicit CodeProbe(const IrisCode& code);

    double score(const KnownCode& known) const;
    /// The same score, with the turn and the bits.
    IrisComparison compare(const KnownCode& known) const;

    /// In columns: 45° for the iris, and 5.6° more for a sector.
    static constexpr int mostTurn = 32, mostSlip = 4;
    static constexpr int sectors = 8, sectorWords = planeWords / sectors;

    struct Words {
        const std::uint64_t* bits;
        const std::uint64_t* mask;
    };
    /// What lies against a known plane when the query is moved by `turn` columns and `lift` rows (-1 to 1).
    Words wordsAgainst(int plane, int turn, int lift) const {
        const int column = 2 * plane + turn + 4 * marginWords;
        const Plane& moved = planes_[lift + 1][column % 4];
        return {&moved.bits[column / 4], &moved.mask[column / 4]};
    }

private:
    static constexpr int marginWords = (mostTurn + mostSlip) / 4 + 1;
    struct Plane {
        std::array<std::uint64_t, planeWords + 2 * marginWords> bits;
        std::array<std::uint64_t, planeWords + 2 * marginWords> mask;
    };
    std::array<std::array<Plane, 4>, 3> planes_;
    float redundancy_;
};

} // namespace whorl
