#pragma once

#include "engine/core/geometry.h"

#include <vector>

namespace whorl {

/// Where the query's skin lies on the known print: a turn and shift, plus a smooth stretch that is learned
/// one correspondence at a time (a Gaussian process). It keeps, for a set of watched points, where each is
/// now expected and how surely.
class SkinWarp {
public:
    SkinWarp(const std::vector<Point>& watched, Point from, Point to, Point turn);

    Point expected(int index) const { return {expectedX_[index], expectedY_[index]}; }
    /// Of either coordinate of expected(), in pixels².
    float variance(int index) const { return variances_[index]; }
    /// The watched point was found at `place`, give or take a variance of `noise`.
    void observe(int index, Point place, float noise);

    /// Where any query points are expected.
    std::vector<Point> map(const std::vector<Point>& points) const;
    Point turn() const { return turn_; }

private:
    struct Observation {
        int index;
        float deviation;
        Point surprise;
        /// What it explains of each watched point: a row of the Cholesky factor.
        std::vector<float> loadings;
    };

    Point from_, to_, turn_;
    /// The watched points, relative to from_.
    std::vector<float> x_, y_;
    std::vector<float> expectedX_, expectedY_, variances_;
    std::vector<Observation> observations_;
};

} // namespace whorl
