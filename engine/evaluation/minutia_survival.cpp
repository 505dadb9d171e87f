#include "engine/evaluation/minutia_survival.h"

#include <algorithm>

namespace whorl {
namespace {

/// Kuhn's augmenting paths: a minutia takes a partner from another if that one can find a second.
class SurvivorPairing {
public:
    SurvivorPairing(std::span<const Minutia> original, std::span<const Minutia> copy)
        : holder(copy.size(), -1), near_(original.size()), askedBy_(copy.size(), -1) {
        for (int own = 0; own < std::ssize(original); ++own) {
            const auto distance = [&](int other) {
                return length(copy[other].position - original[own].position);
            };
            for (int other = 0; other < std::ssize(copy); ++other)
                if (distance(other) <= survivalPixels &&
                    std::abs(angleDifference(copy[other].direction, original[own].direction)) <=
                        survivalDegrees * pi / 180)
                    near_[own].push_back(other);
            std::ranges::sort(near_[own], {}, distance);
        }
    }

    bool findPartner(int own, int first) {
        return std::ranges::any_of(near_[own], [&](int other) {
            if (askedBy_[other] == first)
                return false;
            askedBy_[other] = first;
            if (holder[other] >= 0 && !findPartner(holder[other], first))
                return false;
            holder[other] = own;
            return true;
        });
    }

    /// For each of the copy's minutiae, the original's that it is paired with, or -1.
    std::vector<int> holder;

private:
    std::vector<std::vector<int>> near_;
    std::vector<int> askedBy_;
};

} // namespace

MinutiaSurvival minutiaSurvival(std::span<const Minutia> original, std::span<const Minutia> copy) {
    SurvivorPairing pairing(original, copy);
    MinutiaSurvival survival;
    for (int own = 0; own < std::ssize(original); ++own)
        if (!pairing.findPartner(own, own))
            survival.lost.push_back(original[own]);
    for (std::size_t other = 0; other < copy.size(); ++other)
        (pairing.holder[other] >= 0 ? survival.kept : survival.invented).push_back(copy[other]);
    return survival;
}

} // namespace whorl
