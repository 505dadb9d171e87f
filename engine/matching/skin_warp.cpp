#include "engine/matching/skin_warp.h"

#include "engine/matching/exact_math.h"

namespace whorl {
namespace {

/// How alike the displacements of two points are, in pixels²: an even stretch of a few per cent, and bulges.
struct SkinCovariance {
    float even = square(0.07F);
    float bulge = square(12.0F);
    float tightness = 1 / square(150.0F);

    float operator()(Point a, Point b) const {
        return even * dot(a, b) + bulge / (1 + dot(a - b, a - b) * tightness);
    }
};

} // namespace

SkinWarp::SkinWarp(const std::vector<Point>& watched, Point from, Point to, Point turn)
    : from_(from), to_(to), turn_(turn) {
    const SkinCovariance covariance;
    for (auto* column : {&x_, &y_, &expectedX_, &expectedY_, &variances_})
        column->resize(watched.size());
    for (std::size_t i = 0; i < watched.size(); ++i) {
        const Point offset = watched[i] - from, place = to + turned(offset, turn);
        x_[i] = offset.x;
        y_[i] = offset.y;
        expectedX_[i] = place.x;
        expectedY_[i] = place.y;
        variances_[i] = covariance(offset, offset);
    }
}

void SkinWarp::observe(int index, Point place, float noise) {
    const SkinCovariance covariance;
    const std::size_t count = x_.size();
    const Point at{x_[index], y_[index]};
    std::vector<float> loadings(count);
    for (std::size_t i = 0; i < count; ++i)
        loadings[i] = covariance(at, {x_[i], y_[i]});
    for (const Observation& earlier : observations_) {
        const float shared = earlier.loadings[index];
        for (std::size_t i = 0; i < count; ++i)
            loadings[i] -= shared * earlier.loadings[i];
    }
    const float deviation = std::sqrt(std::max(variances_[index], 0.0F) + noise), scale = 1 / deviation;
    const Point surprise = (place - expected(index)) * scale;
    for (std::size_t i = 0; i < count; ++i) {
        loadings[i] *= scale;
        expectedX_[i] += loadings[i] * surprise.x;
        expectedY_[i] += loadings[i] * surprise.y;
        variances_[i] -= square(loadings[i]);
    }
    observations_.push_back({index, deviation, surprise, std::move(loadings)});
}

std::vector<Point> SkinWarp::map(const std::vector<Point>& points) const {
    const SkinCovariance covariance;
    std::vector<Point> places(points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
        places[i] = to_ + turned(points[i] - from_, turn_);
    // Back substitution gives each observation's pull, last first.
    std::vector<Point> pulls(observations_.size());
    for (std::size_t k = observations_.size(); k-- > 0;) {
        const Observation& observation = observations_[k];
        Point pull = observation.surprise;
        for (std::size_t later = k + 1; later < observations_.size(); ++later)
            pull = pull - pulls[later] * observation.loadings[observations_[later].index];
        pull = pulls[k] = pull * (1 / observation.deviation);
        const Point at{x_[observation.index], y_[observation.index]}, origin = from_;
        for (std::size_t i = 0; i < points.size(); ++i)
            places[i] = places[i] + pull * covariance(at, points[i] - origin);
    }
    return places;
}

} // namespace whorl
