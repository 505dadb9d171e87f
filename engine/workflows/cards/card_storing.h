#pragma once

#include "engine/workflows/cards/prepared_card.h"

namespace whorl {

/// Adds the page, its prints and the item's details to the item's subject, who is added if need be. Asks no
/// questions. Returns a sample for each block.
std::vector<Sample> storeCard(Transaction& transaction, const ScanPage& scan, const PreparedCard& card,
                              const CardItem& item);

} // namespace whorl
