#pragma once

#include "engine/core/eye_image.h"
#include "engine/core/iris_comparison.h"
#include "engine/iris/code/iris_code.h"

#include <optional>

namespace whorl {

/// Raise it with any change to segmentation or the code. Cases then encode their irises again.
inline constexpr int irisVersion = 1;

enum class IrisFault : std::uint8_t {
    None,
    /// Nothing in the image looks like a pupil within an iris.
    NoEye,
    /// Lids, glare or the image's edge hide nearly all of it, or it has no texture.
    Hidden,
    /// Its ridges show that it is no eye. readIris() knows nothing of ridges, and leaves this to its caller.
    Fingerprint,
};

/// How much two circles look like a pupil within an iris. Prints have been seen to look Likely.
enum class EyeSeen : std::uint8_t { No, Perhaps, Likely, Surely };

struct Iris {
    /// With a fault, the outline is no more than a start for correction, and there is no code.
    IrisFault fault = IrisFault::None;
    IrisOutline outline;
    /// Surely, if the outline was given.
    EyeSeen seen = EyeSeen::No;
    /// 0 to 100.
    int quality = 0;
    /// The share of the iris that nothing hides.
    float visible = 0;
    /// Nothing for a grey image.
    std::optional<IrisColour> colour;
    /// The iris unwrapped: columns run clockwise from the x axis, and rows from the pupil to the limbus.
    GreyImage strip;
    /// The same size: 255 where the iris shows, else 0.
    GreyImage mask;
    IrisCode code;
};

/// Finds the iris, unless its outline is given, and encodes it. Runs on the calling thread alone.
Iris readIris(const EyeImage& image, const std::optional<GivenOutline>& given = {});

/// The code of an iris that is unwrapped already, at any size, and shows whole.
IrisCode encodeUnwrapped(const GreyImage& strip);

/// Whether an open eye fills much of the picture.
EyeSeen showsEye(const EyeImage& image);

} // namespace whorl
