#include "engine/iris/iris.h"

#include "engine/core/grid_mat.h"
#include "engine/iris/code/encoding.h"
#include "engine/iris/colour.h"
#include "engine/iris/segmentation/boundaries.h"
#include "engine/iris/segmentation/eye_likeness.h"
#include "engine/iris/segmentation/eye_search.h"
#include "engine/iris/segmentation/lids.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

/// An iris that shows whole has about 13,000 bits.
constexpr int leastCodeBits = 1500;

bool canHoldEye(const EyeImage& image) {
    return std::min(image.width(), image.height()) >= smallestEyeSide;
}

EyeSeen seenAt(float likeness) {
    return likeness >= sureEyeLikeness    ? EyeSeen::Surely
           : likeness >= plainEyeLikeness ? EyeSeen::Likely
           : likeness >= leastEyeLikeness ? EyeSeen::Perhaps
                                          : EyeSeen::No;
}

IrisOutline usualOutlineWithin(const Boundary& limbus) {
    return {{limbus.centre, 0.4F * limbus.radius}, limbus, openLid(limbus, -1), openLid(limbus, 1)};
}

IrisOutline outlineInMiddle(const EyeImage& image) {
    const Point size{static_cast<float>(image.width()), static_cast<float>(image.height())};
    return usualOutlineWithin({size * 0.5F, std::max(0.3F * std::min(size.x, size.y), 3.0F)});
}

IrisOutline withLids(const EyePlanes& eye, const Boundary& pupil, const Boundary& limbus) {
    return {pupil, limbus, findLid(eye, pupil, limbus, -1), findLid(eye, pupil, limbus, 1)};
}

std::optional<IrisOutline> outlineOf(const EyePlanes& eye, const RoughEye& rough) {
    if (rough.likeness < leastEyeLikeness)
        return std::nullopt;
    IrisOutline outline = withLids(eye, rough.pupil.circle, rough.limbus.circle);
    outline.limbus = fittedLimbus(eye, outline);
    return outline.isPossible() ? std::optional(outline) : std::nullopt;
}

/// In grey levels: the deviation of what differs from one pixel to the next, which texture and edges hardly
/// do.
float noiseOf(const BytePlane& plane) {
    std::vector<float> residues;
    const int stride = 1 + plane.rows / 100;
    for (int y = 1; y + 1 < plane.rows; y += stride)
        for (int x = 1; x + 1 < plane.cols; x += stride) {
            const auto bend = [&](int row) {
                return plane(row, x - 1) - 2 * plane(row, x) + plane(row, x + 1);
            };
            residues.push_back(static_cast<float>(std::abs(bend(y - 1) - 2 * bend(y) + bend(y + 1))));
        }
    return 1.48F / 6 * quantileOf(residues, 0.5F);
}

/// Grain makes a pupil look uneven and the white rough. An eye that shows only once it is smoothed away is
/// never more than Perhaps.
std::optional<IrisOutline> outlineUnderGrain(const EyeImage& image, const EyePlanes& eye) {
    if (noiseOf(eye.green.level(0)) < 8 * eye.contrast)
        return std::nullopt;
    cv::Mat blurred;
    cv::GaussianBlur(cv::Mat(asMat(image.bytes)).reshape(image.channels), blurred, {}, 1);
    const EyeImage smooth{image.channels, toGrid<std::uint8_t>(blurred.reshape(1))};
    const EyePlanes planes(smooth);
    return outlineOf(planes, searchForEye(planes, true));
}

/// Each factor is 1 from where more of it no longer helps a search.
int qualityOf(const EyePlanes& eye, const Iris& iris) {
    const auto upTo = [](float value, float enough) { return std::clamp(value / enough, 0.0F, 1.0F); };
    const float sharpness = upTo(pupilSharpness(eye, iris.outline.pupil) - 0.15F, 0.5F);
    const float width = upTo(iris.outline.limbus.radius - iris.outline.pupil.radius - 8, 50);
    return cvRound(100 * upTo(iris.visible - 0.08F, 0.75F) * sharpness * width);
}

} // namespace

Iris readIris(const EyeImage& image, const std::optional<GivenOutline>& given) {
    Iris iris;
    iris.fault = IrisFault::NoEye;
    iris.outline = outlineInMiddle(image);
    iris.seen = given ? EyeSeen::Surely : EyeSeen::No;
    if (!canHoldEye(image) || (given && !given->outline.isPossible()))
        return iris;
    const EyePlanes eye(image);
    if (given) {
        const IrisOutline& outline = given->outline;
        iris.outline = given->withLids ? outline : withLids(eye, outline.pupil, outline.limbus);
    } else {
        const RoughEye rough = searchForEye(eye, true);
        std::optional<IrisOutline> outline = outlineOf(eye, rough);
        iris.seen = std::min(seenAt(rough.likeness), outline ? EyeSeen::Surely : EyeSeen::Perhaps);
        if (iris.seen != EyeSeen::No)
            iris.outline = usualOutlineWithin(rough.limbus.circle);
        if (!outline) {
            outline = outlineUnderGrain(image, eye);
            if (!outline)
                return iris;
            iris.seen = EyeSeen::Perhaps;
        }
        iris.outline = *outline;
    }

    const Strip strip = unwrapIris(eye, iris.outline);
    iris.strip = toGrid<std::uint8_t>(strip.grey);
    iris.mask = toGrid<std::uint8_t>(strip.mask);
    iris.visible = static_cast<float>(cv::mean(strip.mask)[0] / 255);
    iris.code = encodeStrip(strip);
    iris.fault = iris.code.usableBits() < leastCodeBits ? IrisFault::Hidden : IrisFault::None;
    iris.colour = meanColour(image, iris.outline, iris.mask);
    iris.quality = qualityOf(eye, iris);
    return iris;
}

IrisCode encodeUnwrapped(const GreyImage& strip) {
    FloatPlane grey;
    cv::resize(FloatPlane(asMat(strip)), grey, {codeColumns, 2 * codeRows}, 0, 0, cv::INTER_AREA);
    return encodeStrip({grey, BytePlane(grey.size(), 255)});
}

EyeSeen showsEye(const EyeImage& image) {
    return canHoldEye(image) ? seenAt(searchForEye(EyePlanes(image), false).likeness) : EyeSeen::No;
}

} // namespace whorl
