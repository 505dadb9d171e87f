#pragma once

#include "engine/matching/evidence.h"

namespace whorl {

/// The trained model's verdict on the evidence, before calibration; higher is more alike.
float weighEvidence(const Evidence& evidence);

} // namespace whorl
