#include "engine/synthesis/skin.h"

#include "engine/core/grid_mat.h"
#include "engine/synthesis/ridge_growth.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

/// About ten to a centimetre of ridge, and never closer than 0.4 mm.
std::vector<SkinPore> scatterPores(const GrownRidges& ridges, Random& random) {
    constexpr int tries = 4000;
    constexpr int margin = 16;
    constexpr int leastGap = 8;
    constexpr Point middle{skinSide / 2.0F, skinSide / 2.0F};
    cv::Mat_<std::uint8_t> taken(skinSide, skinSide, std::uint8_t{0});
    std::vector<SkinPore> pores;
    for (int i = 0; i < tries; ++i) {
        const auto crest = ridges.nearestCrest(middle + random.offset(middle - Point{margin, margin}));
        const cv::Point pixel(cvRound(crest.position.x), cvRound(crest.position.y));
        if (taken(pixel) != 0 || ridges.relief()(pixel.x, pixel.y) < 0.8F)
            continue;
        cv::circle(taken, pixel, leastGap, 1, cv::FILLED);
        const float side = !random.chance(0.35F) ? 0 : random.chance(0.5F) ? 1 : -1;
        const Point aside = crest.across * side;
        pores.push_back(
            {crest.position + aside * 1.0F, crest.position + aside * 2.6F, random.uniform(0.8F, 1.2F)});
    }
    return pores;
}

Plane foldSkin(float creaseY, Random& random) {
    Plane creases(skinSide, skinSide, 0.0F);
    for (int i = 0; i < 3; ++i) {
        const Point from{-40, creaseY + 8 + random.bell(7)};
        const Point to{skinSide + 40, creaseY + 8 + random.bell(7)};
        drawCrease(creases, random, from, to, random.uniform(3, 8), 3);
    }
    return creases;
}

} // namespace

Skin::Skin(std::uint64_t fingerSeed, PatternClass pattern) : seed(fingerSeed) {
    Random random(seed);
    const RidgeFlow flow(random, pattern);
    const GrownRidges ridges(flow, random);
    // A ridge is a row of beads, each with its own width and height.
    cv::scaleAdd(noisePlane(random, {skinSide, skinSide}, 4.5F), 0.17, asMat(ridges.relief()), relief);
    creaseY = flow.creaseY();
    creases = foldSkin(creaseY, random);
    size = random.uniform(0.92F, 1.06F);
    pores = scatterPores(ridges, random);
    features.pattern = flow.pattern();
    features.singularPoints = flow.singularPoints();
    features.minutiae = ridges.minutiae();
}

} // namespace whorl
