#include "engine/workflows/internal/overlay_image.h"

#include "engine/core/grid_mat.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/internal/text.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

/// Draws in pixels at 500 ppi, to a fraction of an image pixel.
class OverlayPen {
public:
    OverlayPen(cv::Mat canvas, double scale) : canvas_(std::move(canvas)), scale_(scale) {}

    void line(Point from, Point to, const cv::Scalar& colour) {
        const int width = std::max(1, cvRound(scale_));
        cv::line(canvas_, fixedPoint(from), fixedPoint(to), colour, width, cv::LINE_AA, fractionBits);
    }

    void polygon(Point centre, float radius, int corners, float turn, const cv::Scalar& colour) {
        const auto corner = [&](int index) {
            return centre + unitVector(turn + 2 * pi * index / corners) * radius;
        };
        for (int index = 0; index < corners; ++index)
            line(corner(index), corner(index + 1), colour);
    }

private:
    static constexpr int fractionBits = 4;

    cv::Point fixedPoint(Point point) const {
        const Point inImage = rescaled(point, scale_) * (1 << fractionBits);
        return {cvRound(inImage.x), cvRound(inImage.y)};
    }

    cv::Mat canvas_;
    double scale_;
};

constexpr int circleCorners = 16;

void drawMinutia(OverlayPen& pen, const Minutia& minutia) {
    struct Look {
        int corners;
        cv::Scalar colour;
    };
    const Look look = minutia.type == MinutiaType::Bifurcation    ? Look{4, {0, 114, 255}}
                      : minutia.type == MinutiaType::Trifurcation ? Look{3, {200, 0, 200}}
                      : minutia.type == MinutiaType::Crossover    ? Look{5, {200, 0, 200}}
                                                                  : Look{circleCorners, {230, 30, 0}};
    pen.polygon(minutia.position, 5, look.corners, minutia.direction, look.colour);
    const Point heading = unitVector(minutia.direction);
    pen.line(minutia.position + heading * 5, minutia.position + heading * 15, look.colour);
}

} // namespace

Raster drawOverlay(const Print& print, const RidgeDetail& detail) {
    if (print.image.empty())
        fail(WorkflowText::tr("a minutiae record has no image to draw on; write it as .json instead"));
    Raster raster{3, 8, Grid<std::uint8_t>(print.image.width() * 3, print.image.height())};
    cv::Mat canvas = static_cast<cv::Mat>(asMat(raster.bytes)).reshape(3);
    cv::cvtColor(asMat(print.image), canvas, cv::COLOR_GRAY2RGB);

    OverlayPen pen(canvas, print.ppi / workingPpi);
    for (const Pore& pore : detail.pores)
        pen.polygon(pore.position, 1.5F, pore.open ? 3 : circleCorners, 0, {255, 200, 0});
    for (const auto* minutiae : {&print.features.minutiae, &detail.compoundMinutiae})
        for (const Minutia& minutia : *minutiae)
            drawMinutia(pen, minutia);
    for (const SingularPoint& point : print.features.singularPoints)
        pen.polygon(point.position, 14, point.type == SingularType::Core ? circleCorners : 3, point.direction,
                    {0, 170, 70});
    return raster;
}

} // namespace whorl
