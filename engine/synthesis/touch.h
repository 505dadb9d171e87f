#pragma once

#include "engine/synthesis/placement.h"
#include "engine/synthesis/skin.h"

namespace whorl {

/// The state of the skin, and how it is pressed. Heights are in units of the skin's relief.
struct TouchStyle {
    /// 0 makes ridges as wide as furrows; more makes them wider.
    float pressure = 0;
    /// The strength of dry and wet patches.
    float patchiness = 0;
    /// The strength of the fine breaks in the ridges.
    float roughness = 0;
    /// How abruptly a ridge's edge darkens.
    float sharpness = 1;
    /// The width in pixels over which the print fades out.
    float fringe = 1;
    /// How far the outline wanders, as a share of the fringe.
    float raggedness = 0;
    int creases = 0;
    bool pores = true;
};

struct Touch {
    /// How much each pixel is covered, from 0 to 1.
    Plane deposit;
    /// From 1 well inside the touching area to 0 outside it.
    Plane area;
    PrintFeatures truth;
    std::vector<Pore> pores;
};

/// What the skin leaves on a surface, at `scale` times 500 ppi.
Touch press(const Skin& skin, const Placement& placement, const TouchStyle& style, float scale,
            Random& random);

} // namespace whorl
