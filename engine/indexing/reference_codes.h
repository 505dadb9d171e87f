#pragma once

#include "engine/core/bytes.h"
#include "engine/core/grid.h"

// Gyaourova and Ross's index codes. They see only scores, so any trait and matcher will do.
namespace whorl {

/// A column for each reference, and a row for each unrelated sample that was scored against them.
using ImpostorScores = Grid<float>;

enum class ReferenceChoice : std::uint8_t { Variance, ConvexHull };

/// The columns of up to `count` references whose scores vary most, passing over one whose scores track those
/// of an earlier one. ConvexHull picks only among the corners of the columns' first principal components.
std::vector<int> chooseReferences(const ImpostorScores& pool, int count, ReferenceChoice choice);

/// Those columns alone, in that order.
ImpostorScores columnsOf(const ImpostorScores& scores, std::span<const int> columns);

/// Cuts a sample's score against each reference into one of `base` levels.
class ReferenceCoder {
public:
    static constexpr int largestBase = 16;

    /// In base 3 each reference's cuts are its mean ± half its deviation; else they fill the levels evenly.
    ReferenceCoder(const ImpostorScores& scores, int base);
    /// Takes what pack() wrote off the front. Throws Error if it is damaged.
    explicit ReferenceCoder(ByteView& packed);
    void pack(Bytes& bytes) const;

    int length() const { return cuts_.height(); }
    int base() const { return cuts_.width() + 1; }

    /// One score for each reference, to a packed code.
    Bytes encode(std::span<const float> scores) const;
    std::vector<int> symbols(ByteView code) const;
    /// In symbols, not bits. Both throw Error for a code of another size.
    int distance(ByteView code, ByteView other) const;

private:
    int planes() const;
    std::size_t codeBytes() const;

    Grid<float> cuts_;
};

/// The most codes of this length and base that can all be told apart with `radius` symbols wrong.
double hammingBound(int length, int base, int radius);

} // namespace whorl
