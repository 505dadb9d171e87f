#pragma once

#include "engine/storage/searches.h"
#include "widgets/panes/linked_panes.h"

#include <algorithm>

namespace whorl {

/// Numbered down the query, so that the eye can find a number.
inline Pairing pairingOf(PrintMatch match) {
    Pairing pairing{match.alignment, {}, {}, match.iris};
    std::ranges::stable_sort(match.pairs, {},
                             [](const PairedMinutiae& pair) { return pair.query.position.y; });
    for (const PairedMinutiae& pair : match.pairs) {
        pairing.query.push_back(pair.query);
        pairing.known.push_back(pair.known);
    }
    return pairing;
}

} // namespace whorl
