#pragma once

#include "engine/synthesis/flow.h"

namespace whorl {

/// Ridges grown along a flow. Each node of a lattice holds a small plane wave, and the waves start at random
/// and settle into step with their neighbours. Where they cannot, a dislocation is left: a minutia.
class GrownRidges {
public:
    GrownRidges(const RidgeFlow& flow, Random& random);

    /// The skin's relief, from 1 on a ridge's crest to -1 in a furrow.
    const Grid<float>& relief() const { return relief_; }
    std::vector<Minutia> minutiae() const;

    struct Crest {
        Point position;
        /// A unit vector across the ridge.
        Point across;
    };
    Crest nearestCrest(Point at) const;

private:
    /// Carries a neighbour's wave over to this node.
    struct Link {
        /// The change of phase, with the link's weight as its length.
        Point turn;
        /// -1 where the two nodes count phase in opposite directions.
        float sense = 1;

        Point fromNeighbour(Point wave) const { return turned({wave.x, sense * wave.y}, turn); }
        Point toNeighbour(Point wave) const;
    };

    void link(const RidgeFlow& flow);
    void settle();
    void render();
    int winding(int column, int row) const;
    Minutia minutiaIn(int column, int row, int winding) const;

    /// Across the ridges, in radians a pixel.
    Grid<Point> waveVectors_;
    /// Amplitude and phase, as a complex number.
    Grid<Point> waves_;
    /// To the right, below, below right and below left.
    Grid<std::array<Link, 4>> links_;
    Grid<float> relief_;
};

} // namespace whorl
