#include "engine/workflows/irises/iris_update.h"

#include "engine/storage/audit.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/eye_intake.h"

namespace whorl {

QStringList rebuildIrises(const Case& source, std::mutex& caseLock, const std::vector<SampleId>& samples,
                          const Job& job, const std::function<void(RebuiltIris&&)>& take) {
    QStringList warnings;
    runInOrder(samples.size(), job, [&](std::size_t index) -> Delivery {
        std::unique_lock lock(caseLock);
        const std::optional<Sample> sample = findSample(source, samples[index]);
        if (!sample)
            return [] {};
        IrisRecord unusable{.version = irisVersion, .given = givenOutline(source, sample->id)};
        try {
            const StoredEye stored = readStoredEye(source, *sample);
            lock.unlock();
            const std::shared_ptr<const Eye> eye = eyeOfStored(stored);
            naming(sample->fileName, [&] { checkEye(*eye); });
            return [&take, sample, record = recordOf(*eye)] { take({*sample, record}); };
        } catch (const Error& error) {
            return [&, sample, unusable, cause = messageOf(error)] {
                warnings.append(WorkflowText::tr("sample %1 is left out of searches: %2")
                                    .arg(QString::number(sample->id), cause));
                take({*sample, std::make_shared<const IrisRecord>(unusable)});
            };
        }
    });
    return warnings;
}

QStringList replaceIrises(Case& target, const std::vector<SampleId>& samples, const Job& job) {
    if (samples.empty())
        return {};
    target.requireWritable();
    std::mutex caseLock;
    const auto commit = [&](const std::vector<RebuiltIris>& irises) {
        const std::lock_guard lock(caseLock);
        Transaction transaction(target);
        // Another program may have removed or corrected one meanwhile.
        for (const auto& [sample, record] : irises)
            if (findSample(target, sample.id) && givenOutline(target, sample.id) == record->given)
                storeIris(transaction, sample, *record);
        appendAudit(transaction,
                    {.action = audit_action::encodeIrises,
                     .facts = {{"count", static_cast<int>(irises.size())}, {"version", irisVersion}}});
        transaction.commit();
    };
    CommitBatch<RebuiltIris> batch(commit, 2000);
    QStringList warnings;
    batch.flushAfter([&] {
        warnings = rebuildIrises(target, caseLock, samples, job,
                                 [&](RebuiltIris&& iris) { batch.add(std::move(iris)); });
    });
    return warnings;
}

} // namespace whorl
