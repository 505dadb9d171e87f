#include "engine/workflows/template_update.h"

#include "engine/iris/iris.h"
#include "engine/storage/audit.h"
#include "engine/storage/templates.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/template_rebuild.h"
#include "engine/workflows/irises/iris_update.h"

namespace whorl {
namespace {

QStringList replaceTemplates(Case& target, const std::vector<SampleId>& samples, const Job& job) {
    if (samples.empty())
        return {};
    target.requireWritable();
    std::mutex caseLock;
    const auto commit = [&](const std::vector<RebuiltTemplate>& templates) {
        const std::lock_guard lock(caseLock);
        Transaction transaction(target);
        for (const auto& [sample, rebuilt] : templates)
            if (findSample(target, sample.id))
                storeTemplate(transaction, sample, rebuilt.screening, rebuilt.detail);
        appendAudit(transaction,
                    {.action = audit_action::rebuildTemplates,
                     .facts = {{"count", static_cast<int>(templates.size())}, {"version", templateVersion}}});
        transaction.commit();
    };
    // Larger batches than enrolment's: nothing is lost if one is, and each adds a line to the history.
    CommitBatch<RebuiltTemplate> batch(commit, 2000);
    QStringList warnings;
    batch.flushAfter([&] {
        warnings = rebuildTemplates(target, caseLock, samples, job,
                                    [&](RebuiltTemplate&& rebuilt) { batch.add(std::move(rebuilt)); });
    });
    return warnings;
}

} // namespace

std::int64_t countOutdatedTemplates(const Case& source) {
    return std::ssize(outdatedSamples(source, templateVersion)) +
           std::ssize(outdatedIrises(source, irisVersion));
}

QStringList updateTemplates(Case& target, const Job& job) {
    const QStringList warnings = replaceTemplates(target, outdatedSamples(target, templateVersion), job);
    return warnings + replaceIrises(target, outdatedIrises(target, irisVersion), job);
}

QStringList repairTemplates(Case& target, const Job& job) {
    const auto damagedOf = [&](const auto& walk) {
        std::vector<SampleId> damaged;
        walk(target, [&](SampleId sample, bool whole) {
            job.throwIfCancelled();
            if (!whole)
                damaged.push_back(sample);
        });
        return damaged;
    };
    const QStringList warnings = replaceTemplates(target, damagedOf(walkTemplates), job);
    return warnings + replaceIrises(target, damagedOf(walkIrisTemplates), job);
}

} // namespace whorl
