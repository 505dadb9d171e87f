#pragma once

#include "engine/core/job.h"
#include "engine/storage/case.h"

namespace whorl {

/// No more distractors than this are wholly unrelated, since describing a finger's minutiae is the slow part.
/// Beyond it, each is pieced together from four of that many, which share its ridge flow.
inline constexpr std::size_t mostUnrelatedDistractors = 100'000;

/// Adds generated rolled fingers as minutiae without images, ten to a subject.
void addDistractors(Transaction& transaction, std::size_t count, const Job& job,
                    std::size_t mostUnrelated = mostUnrelatedDistractors);

} // namespace whorl
