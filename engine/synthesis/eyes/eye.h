#pragma once

#include "engine/core/eye_image.h"
#include "engine/core/iris_outline.h"

#include <memory>

// Generated eyes and their photographs. The same seeds give the same picture.
namespace whorl {

struct IrisTissue;

enum class EyeLight : std::uint8_t { Visible, NearInfrared };

struct EyePhotoOptions {
    /// Each seed is another photograph: another place, turn, pupil size and set of lids.
    std::uint64_t seed = 0;
    /// Near-infrared gives a grey image.
    EyeLight light = EyeLight::Visible;
    /// The height is three quarters of it.
    int width = 480;
    /// From 0 (shut) to 1 (staring).
    float openness = 0.8F;
    /// From 0 (sharp and clean) to 1 (blurred and noisy).
    float damage = 0.15F;
};

struct EyePhoto {
    EyeImage image;
    IrisOutline truth;
};

/// Cheap to copy; usable from several threads.
class GeneratedEye {
public:
    explicit GeneratedEye(std::uint64_t seed);

    EyePhoto photograph(const EyePhotoOptions& options = {}) const;
    /// The iris laid flat, without noise: a column a direction, and rows from the pupil to the limbus.
    GreyImage unwrapped() const;

private:
    std::uint64_t seed_;
    std::shared_ptr<const IrisTissue> tissue_;
};

} // namespace whorl
