#pragma once

#include "engine/core/job.h"
#include "engine/storage/case.h"

namespace whorl {

/// Enrols a generated card for each of `count` more generated people.
void enrolDemoCards(Case& demo, int count, const Job& job);

/// Writes two generated scans with faults into `folder`, and puts them in the queue. They are of the demo's
/// first two people.
void queueDemoCards(Case& demo, const QString& folder, const Job& job);

} // namespace whorl
