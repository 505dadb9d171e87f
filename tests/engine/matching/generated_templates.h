#pragma once

#include "engine/extraction/extractor.h"
#include "engine/matching/print_template.h"
#include "engine/synthesis/finger.h"

namespace whorl::test {

inline PrintFeatures generatedFeatures(std::uint64_t finger, std::uint64_t touch,
                                       ImpressionKind kind = ImpressionKind::Flat) {
    return extractFeatures(GeneratedFinger(finger).impression({.seed = touch, .kind = kind}).image,
                           workingPpi);
}

inline PrintTemplate generatedTemplate(std::uint64_t finger, std::uint64_t touch,
                                       ImpressionKind kind = ImpressionKind::Flat) {
    return makeTemplate(generatedFeatures(finger, touch, kind));
}

} // namespace whorl::test
