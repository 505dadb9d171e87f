#include "engine/workflows/cards/card_item.h"

namespace whorl {

void CardEdits::assign(Position block, Position position) {
    Position holder = position;
    for (const auto& [other, held] : order)
        if (held == position)
            holder = other;
    const Position former = positionOf(block);
    order[holder] = former;
    order[block] = position;
    std::erase_if(order, [](const auto& entry) { return entry.first == entry.second; });
}

} // namespace whorl
