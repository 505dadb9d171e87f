#pragma once

#include "engine/core/features.h"

// The finer description of a print, for overlays and exports. Lengths and places are in pixels at 500 ppi.
namespace whorl {

/// The centre line of one ridge, from one junction or end to the next.
struct Ridge {
    std::vector<Point> path;
    float length = 0;
    /// The mean of how sharply it bends either way, in radians a pixel.
    float curvature = 0;
};

/// How many ridges a straight line crosses, leaving out those that its two ends lie on.
struct RidgeCount {
    /// Indexes into the minutiae, or into the singular points.
    int from = 0;
    int to = 0;
    int ridges = 0;

    bool operator==(const RidgeCount&) const = default;
};

struct Pore {
    Point position;
    /// An open pore joins the furrow on one side; a closed one lies wholly within its ridge.
    bool open = false;
};

/// The lowest resolution at which pores are looked for.
inline constexpr double minPorePpi = 1000;

struct RidgeDetail {
    /// The print's skeleton.
    std::vector<Ridge> ridges;
    /// Between neighbouring minutiae, by their indexes in PrintFeatures::minutiae.
    std::vector<RidgeCount> minutiaCounts;
    /// From each core to each delta, by their indexes in PrintFeatures::singularPoints.
    std::vector<RidgeCount> coreDeltaCounts;
    /// Trifurcations and crossovers.
    std::vector<Minutia> compoundMinutiae;
    /// False under minPorePpi: `pores` is then empty, which does not mean that the finger has none.
    bool poresResolvable = false;
    std::vector<Pore> pores;
};

} // namespace whorl
