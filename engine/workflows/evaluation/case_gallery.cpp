#include "engine/workflows/evaluation/case_gallery.h"

#include "engine/storage/audit.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/internal/file_enrolment.h"
#include "engine/workflows/internal/print_file.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/stored_print.h"

#include <set>

namespace whorl {

std::vector<LabelledSample> labelledSamplesOf(const QString& casePath, bool crossValidation) {
    const auto isUnknown = [](Position position) {
        return position == Position::Unknown || position == Position::Iris;
    };
    std::vector<LabelledSample> samples;
    std::set<std::pair<QString, bool>> withKnownPositions;
    forEachSample(Case(casePath), SampleRole::Known, [&](const Sample& sample) {
        const bool single =
            isIris(sample.position) || (isFingerprint(sample.position) && !isSlap(sample.position));
        // Only an elimination print belongs to an investigation.
        if (!single || !sample.quality || sample.investigation != 0)
            return;
        if (samples.size() == maxEvaluatedSamples)
            fail(at(casePath,
                    WorkflowText::tr("an evaluation takes up to %L1 files in all").arg(maxEvaluatedSamples)));
        samples.push_back({.source = {sample.fileName, sample.ppi, sample.position},
                           .subject = sample.reference,
                           .casePath = casePath,
                           .stored = sample.id,
                           .generated = sample.generated});
        if (!isUnknown(sample.position))
            withKnownPositions.emplace(sample.reference, isIris(sample.position));
    });
    std::erase_if(samples, [&](const LabelledSample& sample) {
        return crossValidation && isUnknown(sample.source.position) &&
               withKnownPositions.contains({sample.subject, isIris(sample.source.position)});
    });
    return samples;
}

Print openLabelled(const LabelledSample& sample) {
    if (sample.stored == 0)
        return openPrint(sample.source, sample.mark);
    const Case source(sample.casePath);
    const Sample stored = requireSample(source, sample.stored);
    if (isIris(stored.position) || showsPores(stored.ppi))
        return loadPrint(source, stored);
    return {.position = stored.position, .features = loadFeatures(source, stored)};
}

void refuseEnrolledProbes(const QString& casePath, std::span<const LabelledSample> samples, const Job& job) {
    const Case source(casePath);
    const auto isEnrolled = [&](const QString& path) {
        try {
            return std::ranges::count(knownSamplesOf(source, sha256(readPrintFile(path, casePath))), 0,
                                      &Sample::investigation) > 0;
        } catch (const Error&) {
            return false; // opening it as a probe says why
        }
    };
    for (const LabelledSample& sample : samples) {
        job.throwIfCancelled();
        if (sample.stored == 0 && isEnrolled(sample.source.path))
            fail(at(sample.source.path, WorkflowText::tr("it is enrolled in the case, and would be compared "
                                                         "with itself; take it off the probes")));
    }
}

bool auditEvaluation(const QString& casePath, std::span<const LabelledSample> samples) {
    Case target(casePath);
    if (target.readOnly())
        return false;
    const qint64 files = std::ranges::count(samples, 0, &LabelledSample::stored);
    Transaction transaction(target);
    appendAudit(transaction,
                {.action = audit_action::evaluate,
                 .facts = {{"samples", qint64{std::ssize(samples)} - files}, {"probes", files}}});
    transaction.commit();
    return true;
}

} // namespace whorl
