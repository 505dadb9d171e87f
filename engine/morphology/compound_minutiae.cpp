#include "engine/morphology/compound_minutiae.h"

#include <algorithm>
#include <optional>

namespace whorl {
namespace {

/// Thinning seldom brings four ridges to one pixel: two forks joined by a link this short are one meeting.
constexpr std::size_t longestLink = 13;
/// An arm is followed this far to see where it heads, and must be half as long to count as a ridge.
constexpr std::size_t armReach = 24;

/// A branch as seen from a junction at one of its ends.
struct Arm {
    const Branch* branch = nullptr;
    Point root;
    Point tip;
};

std::vector<std::vector<Arm>> armsByJunction(const Skeleton& skeleton) {
    std::vector<std::vector<Arm>> arms(skeleton.junctionCount);
    for (const Branch& branch : skeleton.branches) {
        const std::size_t reach = std::min(armReach, branch.pixels.size() - 1);
        if (branch.firstJunction != Branch::noJunction)
            arms[branch.firstJunction].push_back({&branch, branch.pixels.front(), branch.pixels[reach]});
        if (branch.lastJunction != Branch::noJunction)
            arms[branch.lastJunction].push_back(
                {&branch, branch.pixels.back(), branch.pixels.rbegin()[reach]});
    }
    return arms;
}

std::optional<Minutia> classifyMeeting(const std::vector<Arm>& arms, const RidgeField& field) {
    if (arms.size() != 4)
        return std::nullopt;
    Point centre;
    for (const Arm& arm : arms)
        centre = centre + arm.root * 0.25F;
    const RidgeCell cell = ridgeCellAt(field, centre);
    int ahead = 0;
    for (const Arm& arm : arms) {
        const Point course = arm.tip - arm.root;
        const float along = dot(course, unitVector(cell.radians()));
        const bool followsFlow = std::abs(along) > 0.75F * length(course);
        const bool ringsBack = std::ranges::count(arms, arm.branch, &Arm::branch) > 1;
        if (length(course) < armReach / 2.0F || !followsFlow || ringsBack)
            return std::nullopt;
        ahead += along > 0 ? 1 : 0;
    }
    // Where the print is poor, ridges that merely touch look the same.
    constexpr int leastQuality = 96;
    if (ahead == 0 || ahead == 4 || cell.quality < leastQuality)
        return std::nullopt;
    return Minutia{centre, cell.radians() + (ahead == 1 ? pi : 0),
                   ahead == 2 ? MinutiaType::Crossover : MinutiaType::Trifurcation, cell.quality * 100 / 255};
}

} // namespace

std::vector<Minutia> findCompoundMinutiae(const Skeleton& skeleton, const RidgeField& field) {
    const std::vector<std::vector<Arm>> arms = armsByJunction(skeleton);
    std::vector<Minutia> found;
    const auto consider = [&](const std::vector<Arm>& meeting) {
        if (const auto minutia = classifyMeeting(meeting, field))
            found.push_back(*minutia);
    };
    std::ranges::for_each(arms, consider);
    for (const Branch& link : skeleton.branches) {
        if (link.firstJunction == Branch::noJunction || link.lastJunction == Branch::noJunction ||
            link.pixels.size() > longestLink)
            continue;
        std::vector<Arm> meeting;
        for (const int junction : {link.firstJunction, link.lastJunction})
            std::ranges::copy_if(arms[junction], std::back_inserter(meeting),
                                 [&](const Arm& arm) { return arm.branch != &link; });
        consider(meeting);
    }
    return found;
}

} // namespace whorl
