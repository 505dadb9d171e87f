#include "engine/synthesis/placement.h"

#include "engine/synthesis/flow.h"

#include <algorithm>

namespace whorl {
namespace {

/// `strain` is the usual share by which one ripple lengthens or shears the skin.
Placement stretchedPlacement(Random& random, int width, int height, float strain) {
    Placement placement;
    placement.width = width;
    placement.height = height;
    placement.imageCentre = Point{width / 2.0F, height / 2.0F} + random.offset({14, 14});
    placement.ripples.resize(3);
    for (Placement::Ripple& ripple : placement.ripples) {
        const float frequency = 2 * pi / random.uniform(380, 1100);
        const float shift = strain / frequency;
        ripple = {
            unitVector(random.angle()) * frequency, random.angle(), {random.bell(shift), random.bell(shift)}};
    }
    return placement;
}

} // namespace

Point Placement::stretch(Point inImage) const {
    Point sum;
    for (const Ripple& ripple : ripples)
        sum = sum + ripple.shift * std::sin(dot(ripple.waveVector, inImage) + ripple.phase);
    return sum;
}

Point Placement::toSkin(Point inImage) const {
    return skinPoint + turned(inImage + stretch(inImage) - imageCentre, turn);
}

Point Placement::toImage(Point onSkin) const {
    const Point unstretched = imageCentre + turned(onSkin - skinPoint, conjugated(turn));
    Point inImage = unstretched;
    for (int refinement = 0; refinement < 4; ++refinement)
        inImage = unstretched - stretch(inImage);
    return inImage;
}

float Placement::directionInImage(Point onSkin, float radians) const {
    const Point ahead = toImage(onSkin + unitVector(radians) * 4) - toImage(onSkin);
    return wrapAngle(std::atan2(ahead.y, ahead.x));
}

float Placement::depth(Point onSkin) const {
    const float x = (onSkin.x - skinPoint.x) / reach.x;
    const float y = (onSkin.y - skinPoint.y) / reach.y;
    const float corner = (y > 0 ? 0.3F + 0.62F * squareness : 0.15F + 0.2F * squareness) *
                         std::min(x * x, 1.0F) * std::min(y * y, 1.0F);
    return (1 - std::sqrt(x * x + y * y - corner)) * std::min(reach.x, reach.y);
}

Placement placeImpression(Random& random, ImpressionKind kind, float size) {
    const bool rolled = kind == ImpressionKind::Rolled;
    Placement placement =
        rolled ? stretchedPlacement(random, 640, 640, 0.02F) : stretchedPlacement(random, 400, 500, 0.016F);
    placement.turn = unitVector(random.bell(rolled ? 0.07F : 0.12F));
    if (rolled) {
        placement.skinPoint = skinCentre + Point{0, 25} + random.offset({22, 12});
        placement.reach = Point{random.uniform(270, 300), random.uniform(275, 300)} * size;
        placement.squareness = 1;
    } else {
        placement.skinPoint = skinCentre + Point{0, 15} + random.offset({35, 40});
        placement.reach = Point{random.uniform(160, 185), random.uniform(210, 240)} * size;
        placement.squareness = random.uniform(0, 0.4F);
    }
    return placement;
}

Placement placeMark(Random& random, float difficulty) {
    Placement placement = stretchedPlacement(random, 400, 400, 0.016F + 0.016F * difficulty);
    placement.turn = unitVector(random.angle());
    placement.skinPoint = skinCentre + random.offset({90, 80});
    placement.reach = Point{random.uniform(0.8F, 1), random.uniform(0.9F, 1.1F)} * (195 - 65 * difficulty);
    return placement;
}

Placement placeMaster() {
    Placement placement;
    placement.width = placement.height = skinSide;
    placement.imageCentre = placement.skinPoint = {skinSide / 2.0F, skinSide / 2.0F};
    placement.reach = {330, 330};
    placement.squareness = 1;
    return placement;
}

} // namespace whorl
