#pragma once

#include "engine/core/bytes.h"

#include <QString>

#include <array>

namespace whorl {

using Sha256 = std::array<std::uint8_t, 32>;

Sha256 sha256(ByteView bytes);
QString toHex(const Sha256& hash);

} // namespace whorl
