#include "engine/workflows/internal/template_rebuild.h"

#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/preparation.h"
#include "engine/workflows/internal/print_intake.h"
#include "engine/workflows/internal/text.h"

namespace whorl {

QStringList rebuildTemplates(const Case& source, std::mutex& caseLock, const std::vector<SampleId>& samples,
                             const Job& job, const std::function<void(RebuiltTemplate&&)>& take) {
    QStringList warnings;
    runInOrder(samples.size(), job, [&](std::size_t index) -> Delivery {
        std::unique_lock lock(caseLock);
        std::optional<Sample> sample = findSample(source, samples[index]);
        if (!sample)
            return [] {};
        try {
            const Bytes original = readOriginal(source, sample->original);
            lock.unlock();
            const PrintFile file(original, sourceOf(*sample));
            const Print print = printAt(file.read(file.parts().front()), sample->position, sample->ppi,
                                        sample->role == SampleRole::Mark);
            PrintTemplate printTemplate = makeSampleTemplate(print.features, *sample);
            auto rebuilt = std::make_shared<RebuiltTemplate>(
                RebuiltTemplate{std::move(*sample), std::move(printTemplate)});
            return [&take, rebuilt] { take(std::move(*rebuilt)); };
        } catch (const Error& error) {
            const QString warning =
                WorkflowText::tr("sample %1 (%2) cannot be brought up to date, and is left out "
                                 "of searches: %3")
                    .arg(QString::number(sample->id), sample->fileName, messageOf(error));
            return [&warnings, warning] { warnings.append(warning); };
        }
    });
    return warnings;
}

} // namespace whorl
