#pragma once

#include "engine/core/comparison.h"
#include "engine/matching/screening_record.h"

namespace whorl {

/// Minutia pairs whose descriptors are alike, and which of them could be true together. Each pair on its own
/// says how the query lies on the known print.
class CandidatePairs {
public:
    static constexpr int capacity = 128;

    void add(const ScreeningRecord& query, const ScreeningRecord& known, MinutiaPair pair, int distance);
    void add(MinutiaPair pair, PlacedMinutia query, PlacedMinutia known, int likeness) {
        const Point turn = vectorOf(static_cast<ByteAngle>(known.direction - query.direction));
        const int i = size_++;
        queryIndex_[i] = pair.query;
        knownIndex_[i] = pair.known;
        likeness_[i] = likeness;
        queryX_[i] = query.position.x;
        queryY_[i] = query.position.y;
        knownX_[i] = known.position.x;
        knownY_[i] = known.position.y;
        turnX_[i] = turn.x;
        turnY_[i] = turn.y;
    }

    int size() const { return size_; }
    MinutiaPair pair(int index) const { return {queryIndex_[index], knownIndex_[index]}; }
    Point turn(int index) const { return {turnX_[index], turnY_[index]}; }

    /// The summed likeness of a pair and of those that agree with it; `shares` receives what each gave.
    int support(int index, std::array<int, capacity>& shares) const;

private:
    // One array a field, so that support() is compiled to vector code.
    int size_ = 0;
    std::array<int, capacity> queryIndex_, knownIndex_, likeness_;
    std::array<float, capacity> queryX_, queryY_, knownX_, knownY_, turnX_, turnY_;
};

} // namespace whorl
