#pragma once

#include "engine/core/bytes.h"
#include "engine/core/iris_comparison.h"

// What a saved search keeps of two irises, in place of paired minutiae; docs/case-file.md has the layout.
namespace whorl {

/// The blob's first byte, which tells it from one of minutiae.
inline constexpr std::uint8_t irisComparisonLayout = 2;

Bytes encodeIrisComparison(const IrisComparison& comparison);
/// All but the score. Throws Error if the blob is damaged.
IrisComparison decodeIrisComparison(ByteView blob);

} // namespace whorl
