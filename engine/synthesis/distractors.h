#pragma once

#include "engine/synthesis/finger.h"

namespace whorl {

/// The minutiae and ridge field of a finger that is never drawn: for filling a gallery, in a fraction of a
/// millisecond each. Every seed gives another finger, and none is a GeneratedFinger. The `sibling`s of one
/// seed have the same flow, and unrelated minutiae.
PrintFeatures distractorFeatures(std::uint64_t seed, ImpressionKind kind, int sibling = 0);

} // namespace whorl
