#pragma once

#include "engine/core/features.h"
#include "engine/synthesis/random.h"

#include <array>

namespace whorl {

/// A finger is laid out upright on a square of this side, in pixels at 500 ppi.
inline constexpr int skinSide = 704;
/// The middle of the pad, where a core usually lies.
inline constexpr Point skinCentre{skinSide / 2.0F, 330};

/// The course and spacing of a finger's ridges: arcs over the crease of the joint, bent by cores and deltas
/// (the quadratic differentials of Huckemann, Hotz and Munk).
class RidgeFlow {
public:
    /// With `pattern` Unknown, the class is drawn at its natural frequency.
    RidgeFlow(Random& random, PatternClass pattern);

    PatternClass pattern() const { return pattern_; }
    const std::vector<SingularPoint>& singularPoints() const { return singularPoints_; }
    /// The height of the joint's crease.
    float creaseY() const { return creaseY_; }

    /// Along the ridges, in radians, give or take half turns.
    float orientation(Point at) const;
    float period(Point at) const;

private:
    /// A rounded hill in a smooth field.
    struct Swell {
        Point centre;
        float radius = 1;
        float height = 0;

        float operator()(Point at) const;
    };

    /// Draws the ridges that would fan out from a core together, until they run side by side.
    struct Hairpin {
        Swell strength;
        Point opening;
    };

    void placeArch(Random& random, Point centre);
    void placeLoop(Random& random, Point core);
    void placeWhorl(Random& random, Point centre);
    void addHairpins(Random& random);
    float directionOf(const SingularPoint& point) const;

    PatternClass pattern_;
    std::vector<SingularPoint> singularPoints_;
    float creaseY_ = 0;
    float arcHalfSpan_ = 0;
    float arcSteepness_ = 0;
    float period_ = 0;
    Swell hump_;
    Swell twist_;
    std::vector<Hairpin> hairpins_;
    std::array<Swell, 4> bends_;
    std::array<Swell, 4> spacings_;
};

} // namespace whorl
