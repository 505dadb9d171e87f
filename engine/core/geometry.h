#pragma once

#include <cmath>
#include <numbers>

namespace whorl {

/// Features are measured in pixels at this resolution, whatever the image's own.
inline constexpr double workingPpi = 500;
inline constexpr float pi = std::numbers::pi_v<float>;

/// x runs right and y down; (0, 0) is the centre of the top left pixel. An angle a, in radians, is the
/// direction (cos a, sin a), so it grows clockwise on the screen.
struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

inline float dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

inline float length(Point vector) {
    return std::sqrt(dot(vector, vector));
}

inline Point unitVector(float radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// Turns `vector` by the angle of `turn` (and scales it by its length).
inline Point turned(Point vector, Point turn) {
    return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

/// The opposite turn.
inline Point conjugated(Point turn) {
    return {turn.x, -turn.y};
}

/// Into [0, 2π).
inline float wrapAngle(float radians) {
    const float wrapped = radians - 2 * pi * std::floor(radians / (2 * pi));
    return wrapped >= 0 && wrapped < 2 * pi ? wrapped : 0;
}

/// The shorter way from b to a, in [-π, π).
inline float angleDifference(float a, float b) {
    return wrapAngle(a - b + pi) - pi;
}

/// The same place in the image resampled by `factor`.
inline Point rescaled(Point point, double factor) {
    return {static_cast<float>((point.x + 0.5) * factor - 0.5),
            static_cast<float>((point.y + 0.5) * factor - 0.5)};
}

/// A turn about the origin, then a shift.
struct Alignment {
    float radians = 0;
    Point shift;

    Point operator()(Point point) const { return turned(point, unitVector(radians)) + shift; }
};

} // namespace whorl
