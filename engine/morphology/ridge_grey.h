#pragma once

#include <cstdint>

namespace whorl {

/// In an enhanced image, ridges are darker than this.
inline constexpr std::uint8_t ridgeGreyLimit = 128;

} // namespace whorl
