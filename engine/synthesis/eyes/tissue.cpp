#include "engine/synthesis/eyes/tissue.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

const cv::Size tissueSize(640, 64);

/// Noise whose blobs are `grain` columns wide, and `stretch` times as many rows deep.
Plane fibres(Random& random, float grain, float stretch) {
    Plane plane;
    cv::resize(noisePlane(random, {tissueSize.width, cvCeil(tissueSize.height / stretch)}, grain), plane,
               tissueSize);
    return plane;
}

Plane crypts(Random& random, float collarette) {
    Plane plane(tissueSize, 0.0F);
    for (int count = 14 + random.below(30); count > 0; --count) {
        const Point centre{random.uniform(0, static_cast<float>(tissueSize.width)),
                           collarette + 8 + random.bell(9)};
        const Point half{random.bell(1), random.uniform(1, 6)};
        const float radius = random.uniform(1.5F, 4.5F);
        drawStroke(plane, centre - half, centre + half, radius, random.uniform(0.2F, 0.55F));
    }
    return plane;
}

} // namespace

IrisTissue::IrisTissue(Random random) {
    const float collarette = random.uniform(15, 24);
    relief = 1 + 0.08F * fibres(random, 3, 6);
    relief += 0.07F * fibres(random, 8, 1.5F);
    relief += 0.06F * fibres(random, 20, 0.5F);
    relief -= crypts(random, collarette);
    const Plane zigzag = noisePlane(random, {tissueSize.width, 1}, 14);
    for (int row = 0; row < relief.rows; ++row) {
        const float darkRim =
            0.3F * std::pow(static_cast<float>(row) / static_cast<float>(relief.rows - 1), 8.0F);
        for (int column = 0; column < relief.cols; ++column) {
            const float beyond = (static_cast<float>(row) - collarette - 3 * zigzag(0, column)) / 2.5F;
            relief(row, column) += 0.14F / (1 + beyond * beyond) - darkRim;
        }
    }

    // From blue through green and hazel to dark brown.
    const std::array<cv::Vec3f, 4> colours{{{105, 130, 155}, {120, 130, 100}, {140, 105, 55}, {92, 52, 28}}};
    const auto colourAt = [&](float pigment) {
        const int lower = std::min(static_cast<int>(pigment), 2);
        return colours[lower] + (colours[lower + 1] - colours[lower]) * (pigment - static_cast<float>(lower));
    };
    const float pigment = random.uniform(0, 3);
    outerColour = colourAt(pigment);
    for (float& channel : outerColour.val)
        channel += random.bell(4);
    innerColour = colourAt(std::min(pigment + random.uniform(0, 0.9F), 3.0F));
    skinColour = cv::Vec3f(225, 175, 150) * random.uniform(0.6F, 1);
}

} // namespace whorl
