#include "engine/workflows/irises/eye_or_print.h"

#include "engine/core/grid_mat.h"
#include "engine/extraction/extractor.h"
#include "engine/formats/image/raster.h"
#include "engine/workflows/wording.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

/// Takes the circle for a fingertip's outline, of a radius in pixels at 500 ppi. Gives the share of it that
/// has clear ridges, counting none that point to its centre, as an iris's fibres do, nor a hole in its
/// middle.
float shareOfCrossingRidges(const GreyImage& image, const Boundary& circle, float fingertipRadius,
                            float holeRadius = 0) {
    const int reach = cvCeil(circle.radius);
    const cv::Rect square =
        cv::Rect(cvRound(circle.centre.x) - reach, cvRound(circle.centre.y) - reach, 2 * reach, 2 * reach) &
        cv::Rect(0, 0, image.width(), image.height());
    const float scale = fingertipRadius / circle.radius;
    const RidgeField field =
        extractFeatures(toGrid<std::uint8_t>(asMat(image)(square)), workingPpi / scale).field;
    const Point centre =
        (circle.centre - Point{static_cast<float>(square.x), static_cast<float>(square.y)}) * scale;

    float crossing = 0, cells = 0;
    for (int row = 0; row < field.height(); ++row)
        for (int column = 0; column < field.width(); ++column) {
            const Point outwards = ridgeCellCentre(column, row) - centre;
            if (length(outwards) > fingertipRadius)
                continue;
            const RidgeCell cell = field(column, row);
            const float across = std::sin(cell.radians() - std::atan2(outwards.y, outwards.x));
            crossing += cell.quality / 255.0F * across * across;
            ++cells;
        }
    const float hole = std::min(holeRadius / circle.radius, 0.8F);
    return crossing / std::max(cells * (1 - hole * hole), 1.0F);
}

// Midway between the most seen in an eye and the least in a print.
constexpr float printShare = 0.14F;

bool isFingertip(const GreyImage& image, const Boundary& circle) {
    constexpr float leastRadius = 45;
    return circle.radius >= leastRadius && (shareOfCrossingRidges(image, circle, 110) >= printShare ||
                                            shareOfCrossingRidges(image, circle, 170) >= printShare);
}

void blankOut(GreyImage& image, const Boundary& circle, float share, double grey) {
    cv::Mat picture = asMat(image);
    cv::circle(picture, {cvRound(circle.centre.x), cvRound(circle.centre.y)}, cvRound(share * circle.radius),
               grey, cv::FILLED);
}

/// Whether ridges run past the pupil, were that a punch hole in a card.
bool isPunchedPrint(GreyImage image, const Boundary& pupil) {
    constexpr float holeRadius = 63, reach = 2.5F; // a quarter of an inch across
    if (pupil.radius < holeRadius / 2)
        return false;
    // Faint ridges are lost beside so much black.
    cv::Mat around = cv::Mat::zeros(image.height(), image.width(), CV_8U);
    cv::circle(around, {cvRound(pupil.centre.x), cvRound(pupil.centre.y)}, cvRound(1.3F * pupil.radius), 255,
               5);
    blankOut(image, pupil, 1.08F, cv::mean(asMat(image), around)[0]);
    return shareOfCrossingRidges(image, {pupil.centre, reach * pupil.radius}, reach * holeRadius,
                                 pupil.radius) >= printShare;
}

bool isFairAtItsOwnScale(const GreyImage& image) {
    const std::optional<double> ppi = ppiFromRidgeSpacing(image);
    return ppi && std::max(image.width(), image.height()) / *ppi * workingPpi <= maxPrintSide &&
           extractFeatures(image, *ppi).quality >= poorQuality;
}

} // namespace

bool isPrintNotEye(const EyeImage& image, const Iris& iris) {
    GreyImage grey = toGrey({image.channels, 8, image.bytes});
    if (iris.seen == EyeSeen::No)
        return reachesQualityAtSomePpi(grey, poorQuality);
    const Boundary& limbus = iris.outline.limbus;
    if (isPunchedPrint(grey, iris.outline.pupil))
        return true;
    if (iris.seen == EyeSeen::Surely)
        return false;
    if (isFingertip(grey, limbus) || isFingertip(grey, iris.outline.pupil))
        return true;
    // At the right scale an iris's fibres pass for a print, so only what lies around it counts.
    blankOut(grey, limbus, 1, cv::mean(asMat(grey))[0]);
    return reachesQualityAtSomePpi(grey, iris.seen == EyeSeen::Likely ? 2 * poorQuality : poorQuality);
}

bool isEyeNotPrint(const GreyImage& image, bool mark) {
    const EyeImage eye{1, image};
    const EyeSeen seen = showsEye(eye);
    // A blot may look a little like an eye. That is no reason to refuse a mark, or a print with fair ridges.
    if (seen == EyeSeen::No || (seen == EyeSeen::Perhaps && (mark || isFairAtItsOwnScale(image))))
        return false;
    return !isPrintNotEye(eye, readIris(eye));
}

} // namespace whorl
