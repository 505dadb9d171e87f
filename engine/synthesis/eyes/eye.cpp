#include "engine/synthesis/eyes/eye.h"

#include "engine/core/grid_mat.h"
#include "engine/synthesis/eyes/tissue.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

using Colour = cv::Vec3f;
using ColourPlane = cv::Mat_<Colour>;

/// From 0 at `value` = -width to 1 at +width.
float ramp(float value, float width) {
    const float share = std::clamp(0.5F + value / (2 * width), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

Colour mixed(const Colour& from, const Colour& to, float share) {
    return from + (to - from) * share;
}

IrisOutline posedEye(Random& random, cv::Size size, float openness) {
    const auto width = static_cast<float>(size.width);
    IrisOutline pose;
    pose.limbus.radius = width * random.uniform(0.21F, 0.25F);
    pose.limbus.centre = Point{width / 2, width * 3 / 8} + random.offset({width / 16, width / 24});
    const float radius = pose.limbus.radius;
    pose.pupil.radius = radius * random.uniform(0.28F, 0.45F);
    pose.pupil.centre = pose.limbus.centre + random.offset({0.03F * radius, 0.03F * radius});
    // The lids meet at the eye's corners, and shut along a line below the pupil's centre.
    const auto lid = [&](float middle) {
        const auto at = [&](float x, float y) { return pose.limbus.centre + Point{x, y} * radius; };
        return Lid{{at(-2.1F, 0.2F), at(0, 0.35F + (middle - 0.35F) * openness), at(2.1F, 0.2F)}};
    };
    pose.upperLid = lid(-random.uniform(0.95F, 1.15F));
    pose.lowerLid = lid(random.uniform(1.0F, 1.2F));
    return pose;
}

struct EyeScene {
    const IrisTissue& tissue;
    IrisOutline pose;
    float turn = 0;
    bool infrared = false;

    Colour irisAt(Point fromPupil, float distance) const {
        const Point direction = fromPupil * (1 / distance), aside = pose.limbus.centre - pose.pupil.centre;
        const float depth = std::clamp((distance - pose.pupil.radius) /
                                           (pose.limbus.radius + dot(aside, direction) - pose.pupil.radius),
                                       0.0F, 1.0F);
        const float turns = wrapAngle(cv::fastAtan2(direction.y, direction.x) * (pi / 180) - turn) / (2 * pi);
        const float relief = tissue.relief(cvRound(depth * static_cast<float>(tissue.relief.rows - 1)),
                                           cvRound(turns * static_cast<float>(tissue.relief.cols - 1)));
        return (infrared ? Colour::all(115)
                         : mixed(tissue.innerColour, tissue.outerColour, ramp(depth - 0.35F, 0.2F))) *
               relief;
    }

    Colour eyeballAt(Point place) const {
        const float out = length(place - pose.limbus.centre) / pose.limbus.radius;
        const Colour white =
            (infrared ? Colour::all(190) : Colour(232, 224, 216)) * (1.04F - 0.05F * out * out);
        if (out > 1.04F)
            return white;
        const Point fromPupil = place - pose.pupil.centre;
        const float distance = length(fromPupil) + 1e-3F;
        const Colour within =
            mixed(Colour::all(14), irisAt(fromPupil, distance), ramp(distance - pose.pupil.radius, 1));
        const float glint = length(fromPupil - Point{0.3F, -0.3F} * pose.pupil.radius) / pose.limbus.radius;
        return mixed(mixed(Colour::all(255), within, ramp(glint - 0.055F, 0.015F)), white,
                     ramp(out - 1, 0.04F));
    }

    /// `grain` is the skin's own unevenness there.
    Colour at(Point place, float upperLid, float lowerLid, float grain) const {
        const float underUpper = (place.y - upperLid) / pose.limbus.radius;
        const float overLower = (lowerLid - place.y) / pose.limbus.radius;
        const float open = std::min(underUpper, overLower);
        const float fold = (underUpper + 0.42F) / 0.05F;
        const Colour skin =
            (infrared ? Colour::all(200) : tissue.skinColour) *
            (0.78F + 0.22F * ramp(-open - 0.1F, 0.2F) - 0.2F / (1 + fold * fold) + 0.02F * grain);
        if (open < -0.015F)
            return skin;
        return mixed(skin, eyeballAt(place) * (0.6F + 0.4F * ramp(underUpper, 0.15F)), ramp(open, 0.015F));
    }
};

Plane lashes(Random& random, cv::Size size, const IrisOutline& pose, float openness) {
    Plane plane(size, 0.0F);
    const float radius = pose.limbus.radius;
    for (int lash = 0; lash < 130; ++lash) {
        const bool upper = lash < 95;
        const float across = random.uniform(-1.9F, 1.9F), x = pose.limbus.centre.x + across * radius;
        const float down = upper && openness > 0.4F ? -1 : 1;
        Point from{x, upper ? pose.upperLid.heightAt(x) : pose.lowerLid.heightAt(x) + 0.1F * radius};
        const float slant = 0.3F * across + random.bell(0.25F);
        Point step = Point{slant, down} * (radius * random.uniform(0.03F, upper ? 0.09F : 0.06F));
        for (int piece = 0; piece < 4; ++piece) {
            drawStroke(plane, from, from + step, radius * (0.013F - 0.002F * static_cast<float>(piece)),
                       0.85F);
            from = from + step;
            step.x += 0.25F * slant * std::abs(step.y);
        }
    }
    return plane;
}

} // namespace

GeneratedEye::GeneratedEye(std::uint64_t seed)
    : seed_(seed), tissue_(std::make_shared<IrisTissue>(Random(seed, 0xE7E))) {}

GreyImage GeneratedEye::unwrapped() const {
    return toGrid<std::uint8_t>(tissue_->relief * 128);
}

EyePhoto GeneratedEye::photograph(const EyePhotoOptions& options) const {
    Random random(seed_, 0xE7F + options.seed);
    const cv::Size size(options.width, options.width * 3 / 4);
    const EyeScene scene{*tissue_, posedEye(random, size, options.openness), random.bell(0.05F),
                         options.light == EyeLight::NearInfrared};
    const Plane grain = noisePlane(random, size, static_cast<float>(options.width) / 80);
    const Plane shade = lashes(random, size, scene.pose, options.openness);
    const float exposure = random.uniform(0.88F, 1.08F);
    ColourPlane picture(size);
    for (int x = 0; x < size.width; ++x) {
        const auto across = static_cast<float>(x);
        const float upper = scene.pose.upperLid.heightAt(across),
                    lower = scene.pose.lowerLid.heightAt(across);
        for (int y = 0; y < size.height; ++y)
            picture(y, x) = scene.at({across, static_cast<float>(y)}, upper, lower, grain(y, x)) *
                            (exposure * (1 - shade(y, x)));
    }
    cv::Mat exposed = picture;
    if (scene.infrared)
        cv::extractChannel(picture, exposed, 0);
    cv::GaussianBlur(exposed, exposed, {}, (0.4 + 5 * options.damage * options.damage) * options.width / 480);
    Plane samples = exposed.reshape(1);
    for (float& sample : std::span(samples[0], samples.total()))
        sample += random.bell(1 + 12 * options.damage);
    return {{exposed.channels(), toGrid<std::uint8_t>(samples)}, scene.pose};
}

} // namespace whorl
