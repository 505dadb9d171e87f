#include "engine/workflows/irises/eye_output.h"

#include "engine/core/grid_mat.h"
#include "engine/formats/image/raster_mat.h"
#include "engine/workflows/internal/text.h"

#include <QJsonArray>

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

double toHundredths(float value) {
    return std::round(value * 100.0) / 100;
}

QJsonObject boundaryToJson(const Boundary& boundary) {
    return {{"x", toHundredths(boundary.centre.x)},
            {"y", toHundredths(boundary.centre.y)},
            {"radius", toHundredths(boundary.radius)}};
}

QJsonArray lidToJson(const Lid& lid) {
    QJsonArray points;
    for (const Point point : lid.points)
        points.append(QJsonArray{toHundredths(point.x), toHundredths(point.y)});
    return points;
}

constexpr int eyeFractionBits = 4;

cv::Point inSixteenths(Point point) {
    return {cvRound(point.x * (1 << eyeFractionBits)), cvRound(point.y * (1 << eyeFractionBits))};
}

/// `placeAt` takes 0 to 1.
template <class Curve>
void drawCurve(cv::Mat& canvas, const cv::Scalar& colour, Curve placeAt) {
    constexpr int pieces = 96;
    std::vector<cv::Point> points;
    for (int piece = 0; piece <= pieces; ++piece)
        points.push_back(inSixteenths(placeAt(static_cast<float>(piece) / pieces)));
    cv::polylines(canvas, points, false, colour, 1 + canvas.cols / 700, cv::LINE_AA, eyeFractionBits);
}

/// Where the mask hides the iris, in the image.
cv::Mat hiddenInImage(const Iris& iris, cv::Size size) {
    cv::Mat hidden = cv::Mat::zeros(size, CV_8U);
    const auto corner = [&](int column, int row) {
        return inSixteenths(iris.outline.at(unitVector(2 * pi * column / iris.mask.width()),
                                            static_cast<float>(row) / iris.mask.height()));
    };
    for (int row = 0; row < iris.mask.height(); ++row)
        for (int column = 0; column < iris.mask.width(); ++column)
            if (iris.mask(column, row) == 0) {
                const std::array cell{corner(column, row), corner(column + 1, row),
                                      corner(column + 1, row + 1), corner(column, row + 1)};
                cv::fillConvexPoly(hidden, cell.data(), cell.size(), 255, cv::LINE_8, eyeFractionBits);
            }
    return hidden;
}

void tintHidden(cv::Mat& picture, const cv::Mat& hidden) {
    cv::Mat(picture * 0.55 + cv::Scalar(115, 48, 100)).copyTo(picture, hidden);
}

} // namespace

QJsonObject eyeToJson(const Eye& eye) {
    const Iris& iris = eye.iris;
    return {{"width", eye.image.width()},
            {"height", eye.image.height()},
            {"pupil", boundaryToJson(iris.outline.pupil)},
            {"limbus", boundaryToJson(iris.outline.limbus)},
            {"upper_lid", lidToJson(iris.outline.upperLid)},
            {"lower_lid", lidToJson(iris.outline.lowerLid)},
            {"by_hand", eye.given.has_value()},
            {"quality", iris.quality},
            {"visible", toHundredths(iris.visible)},
            {"bits", iris.code.usableBits()},
            {"colour", iris.colour ? QJsonValue(QJsonObject{{"cb", toHundredths(iris.colour->cb)},
                                                            {"cr", toHundredths(iris.colour->cr)}})
                                   : QJsonValue()}};
}

QString describeEye(const Eye& eye) {
    const std::optional<IrisColour>& colour = eye.iris.colour;
    return WorkflowText::tr("quality %1 of 100, %2% visible, %3")
        .arg(eye.iris.quality)
        .arg(qRound(100 * eye.iris.visible))
        .arg(colour ? WorkflowText::tr("colour Cb %L1 Cr %L2")
                          .arg(colour->cb, 0, 'f', 1)
                          .arg(colour->cr, 0, 'f', 1)
                    : WorkflowText::tr("no colour"));
}

Raster drawEyeOverlay(const Eye& eye) {
    const Iris& iris = eye.iris;
    const int width = eye.image.width(), height = eye.image.height(), stripHeight = std::max(width / 6, 1);
    Raster raster = blankRaster(width, height + stripHeight, 3, 8);
    cv::Mat picture = asMat(raster).rowRange(0, height),
            strip = asMat(raster).rowRange(height, height + stripHeight);
    const cv::Mat original = cv::Mat(asMat(eye.image.bytes)).reshape(eye.image.channels);
    if (eye.image.channels == 1)
        cv::cvtColor(original, picture, cv::COLOR_GRAY2RGB);
    else
        original.copyTo(picture);

    tintHidden(picture, hiddenInImage(iris, picture.size()));
    const IrisOutline& outline = iris.outline;
    for (const Boundary& boundary : {outline.pupil, outline.limbus})
        drawCurve(picture, {34, 211, 238},
                  [&](float share) { return boundary.towards(unitVector(2 * pi * share)); });
    for (const Lid& lid : {outline.upperLid, outline.lowerLid})
        drawCurve(picture, {255, 216, 77}, [&](float share) {
            const float x = outline.limbus.centre.x + (2 * share - 1) * outline.limbus.radius;
            return Point{x, lid.heightAt(x)};
        });

    cv::Mat flat;
    cv::cvtColor(asMat(iris.strip), flat, cv::COLOR_GRAY2RGB);
    tintHidden(flat, asMat(iris.mask) == 0);
    cv::resize(flat, strip, strip.size());
    return raster;
}

} // namespace whorl
