#include "engine/matching/candidate_pairs.h"

namespace whorl {

void CandidatePairs::add(const ScreeningRecord& query, const ScreeningRecord& known, MinutiaPair pair,
                         int distance) {
    const int unrelatedDistance = 88;
    add(pair, query.placed(pair.query), known.placed(pair.known), std::max(1, unrelatedDistance - distance));
}

int CandidatePairs::support(int index, std::array<int, capacity>& shares) const {
    // Allowances in pixels², and in parts of the squared distance between the two pairs.
    const float slack = 70.0F, twist = 0.03F, stretch = 0.008F;
    const float leastTurnCosine = 0.88F;
    const Point from{queryX_[index], queryY_[index]}, to{knownX_[index], knownY_[index]},
        ownTurn = turn(index);
    const int ownQuery = queryIndex_[index], ownKnown = knownIndex_[index], count = size_;
    int total = 0;
    for (int i = 0; i < count; ++i) {
        const Point inQuery = Point{queryX_[i], queryY_[i]} - from,
                    inKnown = Point{knownX_[i], knownY_[i]} - to;
        const Point error = inKnown - turned(inQuery, (ownTurn + turn(i)) * 0.5F);
        const float span = dot(inQuery, inQuery);
        const int agrees =
            static_cast<int>(dot(ownTurn, turn(i)) > leastTurnCosine) &
            static_cast<int>(dot(error, error) < slack + twist * span) &
            static_cast<int>(square(dot(inKnown, inKnown) - span) < 4 * span * (slack + stretch * span)) &
            static_cast<int>(queryIndex_[i] != ownQuery) & static_cast<int>(knownIndex_[i] != ownKnown);
        shares[i] = -agrees & likeness_[i];
        total += shares[i];
    }
    shares[index] = likeness_[index];
    return total + shares[index];
}

} // namespace whorl
