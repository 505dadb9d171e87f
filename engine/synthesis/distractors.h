#pragma once

#include "engine/synthesis/finger.h"

namespace whorl {

/// The features, ridge field included, of a finger that is never drawn: for filling a gallery, in under a
/// millisecond each. Every seed gives another finger, and none is a GeneratedFinger.
PrintFeatures distractorFeatures(std::uint64_t seed, ImpressionKind kind);

} // namespace whorl
