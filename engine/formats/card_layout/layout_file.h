#pragma once

#include "engine/core/bytes.h"
#include "engine/core/card_layout.h"

// A card layout as JSON; docs/lab-staff.md describes it. Errors give the cause.
namespace whorl {

CardLayout readCardLayout(ByteView content);
Bytes writeCardLayout(const CardLayout& layout);

/// Throws for a layout by which no card could be found or cut.
void checkCardLayout(const CardLayout& layout);

} // namespace whorl
