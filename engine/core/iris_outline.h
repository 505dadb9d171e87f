#pragma once

#include "engine/core/geometry.h"

#include <array>

// Where an iris lies in its image, in the image's own pixels: an eye has no resolution.
namespace whorl {

/// A closed line that is nearly a circle.
struct Boundary {
    Point centre;
    float radius = 0;
    /// Its departures from the circle, as shares of the radius: the cosine (x) and sine (y) terms of two,
    /// three and four waves to the turn.
    std::array<Point, 3> ripples = {};

    /// `direction` is a unit vector.
    float radiusTowards(Point direction) const {
        float share = 1;
        Point wave = direction;
        for (const Point ripple : ripples) {
            wave = turned(wave, direction);
            share += dot(ripple, wave);
        }
        return radius * share;
    }
    Point towards(Point direction) const { return centre + direction * radiusTowards(direction); }
    bool operator==(const Boundary&) const = default;
};

/// A lid's edge: the parabola through three points, from left to right.
struct Lid {
    std::array<Point, 3> points = {};

    float heightAt(float x) const {
        const auto [a, b, c] = points;
        const float left = (b.y - a.y) / (b.x - a.x), right = (c.y - b.y) / (c.x - b.x);
        return a.y + (x - a.x) * (left + (x - b.x) * (right - left) / (c.x - a.x));
    }
    bool operator==(const Lid&) const = default;
};

struct IrisOutline {
    Boundary pupil;
    /// Where the iris meets the white of the eye.
    Boundary limbus;
    Lid upperLid;
    Lid lowerLid;

    /// The place in a direction, at a depth from 0 (the pupil) to 1 (the limbus).
    Point at(Point direction, float depth) const {
        return pupil.towards(direction) * (1 - depth) + limbus.towards(direction) * depth;
    }
    bool betweenLids(Point place) const {
        return place.y > upperLid.heightAt(place.x) && place.y < lowerLid.heightAt(place.x);
    }
    /// Whether the pupil lies within the limbus, with room for an iris, and the lids' points are in order.
    bool isPossible() const {
        const auto inOrder = [](const Lid& lid) {
            return lid.points[0].x < lid.points[1].x && lid.points[1].x < lid.points[2].x;
        };
        return pupil.radius >= 1 && inOrder(upperLid) && inOrder(lowerLid) &&
               length(pupil.centre - limbus.centre) + pupil.radius < 0.95F * limbus.radius;
    }
    bool operator==(const IrisOutline&) const = default;
};

/// A lid that clears the limbus. `side` is -1 for the upper one and 1 for the lower.
inline Lid openLid(const Boundary& limbus, float side) {
    const auto at = [&](float x, float y) { return limbus.centre + Point{x, side * y} * limbus.radius; };
    return {{at(-0.8F, 0.95F), at(0, 1.1F), at(0.8F, 0.95F)}};
}

/// What a user has said of an iris's place. Lids that they have not placed are looked for.
struct GivenOutline {
    IrisOutline outline;
    bool withLids = true;

    bool operator==(const GivenOutline&) const = default;
};

} // namespace whorl
