#pragma once

#include "engine/core/features.h"

namespace whorl {

/// The cell that holds a point; one of quality 0 beyond the field.
inline RidgeCell ridgeCellAt(const RidgeField& field, Point at) {
    const int column = static_cast<int>(std::floor((at.x + 0.5F) / ridgeCellSize));
    const int row = static_cast<int>(std::floor((at.y + 0.5F) / ridgeCellSize));
    return field.contains(column, row) ? field(column, row) : RidgeCell{};
}

/// In an enhanced image, ridges are darker than this.
inline constexpr std::uint8_t ridgeGreyLimit = 128;

} // namespace whorl
