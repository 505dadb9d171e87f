#pragma once

#include "engine/synthesis/card.h"
#include "engine/workflows/cards/card_enrolment.h"
#include "engine/workflows/cards/layouts.h"
#include "tests/engine/workflows/print_folder.h"

namespace whorl::test {

/// Generated once.
inline const InkedHands& handsOf(int person, int touch = 0) {
    static std::map<std::pair<int, int>, InkedHands> made;
    return made.try_emplace({person, touch}, person, touch, 0.15F).first->second;
}

inline GreyImage cardPage(int person, int seed = 0, const CardFaults& faults = {},
                          const CardScanning& scanning = {}) {
    return generateCard(shippedLayout(), &handsOf(person), "TEST", seed, faults, scanning).page;
}

inline CardFaults indexAndMiddleSwapped() {
    return {.rolled = {{Position::RightIndex, Position::RightMiddle},
                       {Position::RightMiddle, Position::RightIndex}}};
}

class CardFolder : public CaseFolder {
public:
    std::vector<CardOutcome> take(const CardItem& item, const CardPolicy& policy = {},
                                  const std::shared_ptr<const PreparedCard>& earlier = {}) {
        std::vector<CardOutcome> outcomes;
        enrolCards(&target, searcher, {&item, 1}, policy, Job(),
                   [&](const CardOutcome& outcome) { outcomes.push_back(outcome); }, {&earlier, 1});
        return outcomes;
    }
};

} // namespace whorl::test
