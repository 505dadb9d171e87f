#pragma once

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

#include <vector>

// What the extractor finds in a print. Lengths and places are in pixels at 500 ppi.
namespace whorl {

enum class MinutiaType : std::uint8_t { Unknown, Ending, Bifurcation, Trifurcation, Crossover };

struct Minutia {
    Point position;
    /// In [0, 2π), towards the side with one more ridge: from an ending into its ridge, from a bifurcation
    /// between its branches.
    float direction = 0;
    MinutiaType type = MinutiaType::Unknown;
    /// 0 to 100.
    int quality = 0;

    bool operator==(const Minutia&) const = default;
};

enum class SingularType : std::uint8_t { Core, Delta };

struct SingularPoint {
    Point position;
    /// For a core, towards the opening of its loop; for a delta, along one of its three arms.
    float direction = 0;
    SingularType type = SingularType::Core;

    bool operator==(const SingularPoint&) const = default;
};

enum class PatternClass : std::uint8_t { Unknown, Arch, TentedArch, LeftLoop, RightLoop, Whorl };

/// The ridges within one cell of the ridge field.
struct RidgeCell {
    /// Along the ridges, in 256ths of a half turn.
    std::uint8_t orientation = 0;
    /// From ridge to ridge, in eighths of a pixel.
    std::uint8_t period = 0;
    /// 0 outside the print, else 1 (unreadable) to 255 (clear).
    std::uint8_t quality = 0;

    float radians() const { return orientation * (pi / 256); }
    float periodPixels() const { return period / 8.0F; }
    bool operator==(const RidgeCell&) const = default;
};

inline constexpr int ridgeCellSize = 8;
using RidgeField = Grid<RidgeCell>;

inline Point ridgeCellCentre(int column, int row) {
    constexpr float half = (ridgeCellSize - 1) / 2.0F;
    return {column * ridgeCellSize + half, row * ridgeCellSize + half};
}

/// The column or row of the cell that holds a coordinate; negative before the first.
inline int ridgeCellOf(float coordinate) {
    return static_cast<int>((coordinate + 0.5F) / ridgeCellSize + 1) - 1;
}

/// The cell at a place; beyond the field, one that is outside the print.
inline RidgeCell ridgeCellAt(const RidgeField& field, Point place) {
    const int x = ridgeCellOf(place.x), y = ridgeCellOf(place.y);
    return field.contains(x, y) ? field(x, y) : RidgeCell{};
}

struct PrintFeatures {
    int width = 0;
    int height = 0;
    /// Best first.
    std::vector<Minutia> minutiae;
    std::vector<SingularPoint> singularPoints;
    PatternClass pattern = PatternClass::Unknown;
    /// 0 to 100.
    int quality = 0;
    /// Extracted as a crime-scene mark, whose ridges may be light on dark.
    bool mark = false;
    /// Flow, spacing and the quality map. Empty for a minutiae record, which has no image.
    RidgeField field;
    /// Where each cell's centre lies in the ridge wave, in 256ths of a period. 0 is a ridge's crest, and the
    /// phase grows towards the cell's orientation plus a quarter turn. Same size as `field`.
    Grid<std::uint8_t> phase;

    bool operator==(const PrintFeatures&) const = default;
};

} // namespace whorl
