#include "engine/iris/colour.h"

#include "engine/iris/segmentation/pyramid.h"

namespace whorl {

std::optional<IrisColour> meanColour(const EyeImage& image, const IrisOutline& outline,
                                     const GreyImage& mask) {
    if (image.channels != 3)
        return std::nullopt;
    const std::vector<Point> directions = directionsAround(mask.width());
    cv::Vec3d sum;
    double area = 0, colourfulness = 0;
    for (int column = 0; column < mask.width(); ++column) {
        const Point inner = outline.pupil.towards(directions[column]);
        const Point span = outline.limbus.towards(directions[column]) - inner;
        for (int row = 0; row < mask.height(); ++row) {
            const Point place =
                inner + span * ((static_cast<float>(row) + 0.5F) / static_cast<float>(mask.height()));
            const int x = cvRound(place.x), y = cvRound(place.y);
            if (mask(column, row) == 0 || x < 0 || !image.bytes.contains(3 * x, y))
                continue;
            // An outer cell of the strip stands for more of the iris than an inner one.
            const double weight = length(place - outline.pupil.centre);
            const std::uint8_t* pixel = &image.bytes(3 * x, y);
            sum += cv::Vec3d(pixel[0], pixel[1], pixel[2]) * weight;
            colourfulness += weight * (std::abs(pixel[0] - pixel[1]) + std::abs(pixel[2] - pixel[1]));
            area += weight;
        }
    }
    if (colourfulness <= area)
        return std::nullopt;
    const cv::Vec3d mean = sum / (255 * area);
    return IrisColour{static_cast<float>(128 + mean.dot({-37.797, -74.203, 112})),
                      static_cast<float>(128 + mean.dot({112, -93.786, -18.214}))};
}

} // namespace whorl
