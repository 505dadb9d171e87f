#pragma once

#include "engine/workflows/evaluation/evaluate.h"

// A case's subjects on file as the gallery of an evaluation.
namespace whorl {

namespace audit_action {
inline constexpr char evaluate[] = "evaluate";
} // namespace audit_action

/// The single fingers and the irises that a general search looks at. For `crossValidation`, without those of
/// unknown position whose subject has known ones, as they might be any of those.
std::vector<LabelledSample> labelledSamplesOf(const QString& casePath, bool crossValidation);

/// From its file or its case; a stored print may come without its image. Throws Error.
Print openLabelled(const LabelledSample& sample);

/// Throws if the case holds a probe's very file, which would be compared with itself.
void refuseEnrolledProbes(const QString& casePath, std::span<const LabelledSample> samples, const Job& job);

/// The results name the case's people, so it records that they were made. False if it is read-only.
bool auditEvaluation(const QString& casePath, std::span<const LabelledSample> samples);

} // namespace whorl
