#pragma once

#include "engine/core/job.h"
#include "engine/formats/io/file.h"

namespace whorl {

struct DemoOptions {
    /// Each has ten fingers.
    int people = 4;
    /// More fingers, as minutiae without images, ten to a subject.
    std::int64_t distractors = 0;
    Overwrite overwrite = Overwrite::No;
    /// More people, each enrolled from a card.
    int cards = 0;
    /// If given, two scans are written there and left in the queue for review.
    QString scanFolder = {};
};

/// Makes a case of generated people, with generated query prints and marks of theirs that are ready to be
/// searched: listSamples() with SampleRole::Query and SampleRole::Mark. It appears at `path` only when whole.
void createDemoCase(const QString& path, const DemoOptions& options, const Job& job);

} // namespace whorl
