#include "engine/workflows/evaluation/print_trials.h"

#include "engine/matching/gallery_search.h"
#include "engine/workflows/evaluation/case_gallery.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/text.h"

#include <QHash>

#include <set>

namespace whorl {
namespace {

class PrintScorer {
public:
    PrintScorer(const Protocol& prints, const SampleTemplates& templates, const Job& job)
        : prints_(prints), templates_(templates), job_(job), entryOf_(templates.size()) {
        QHash<QString, qsizetype> subjects;
        for (std::size_t sample = 0; sample < templates.size(); ++sample)
            if (!templates[sample].printTemplate.screening.empty()) {
                const QString& subject = prints.samples[sample].subject;
                subjects.insert(subject, subjects.value(subject, subjects.size()));
                entryOf_[sample] = sampleOf_.size();
                sampleOf_.push_back(sample);
                records_.add(templates[sample].printTemplate.screening, subjects[subject]);
            }
    }

    std::vector<ScoredSample> operator()(int fold, std::size_t query) const {
        if (templates_[query].printTemplate.screening.empty())
            return {};
        const Probe probe(templates_[query].printTemplate);
        const std::vector<std::size_t> eligible = eligiblePrints(prints_, templates_, fold, query);
        const bool inFull = eligible.size() <= fullyComparedPrints;
        std::vector<ScoredSample> scores = inFull ? std::vector<ScoredSample>() : search(probe, eligible);
        const std::size_t stride = inFull ? 1 : eligible.size() / largeGalleryDepth;
        for (const std::size_t sample : eligible)
            if ((records_.group(entryOf_[sample]) + query) % stride == 0 || prints_.areMates(query, sample)) {
                job_.throwIfCancelled();
                scores.push_back({sample, probe.compare(templates_[sample].printTemplate).score, inFull});
            }
        return scores;
    }

private:
    std::vector<ScoredSample> search(const Probe& probe, std::span<const std::size_t> eligible) const {
        std::vector<std::size_t> entries;
        for (const std::size_t sample : eligible)
            entries.push_back(entryOf_[sample]);
        const DetailLoader detailOf = [this](std::size_t entry) {
            return templates_[sampleOf_[entry]].printTemplate.detail;
        };
        std::vector<ScoredSample> scores;
        for (const GalleryHit& hit :
             searchGallery(probe, records_, entries, largeGalleryDepth, detailOf, Job()))
            scores.push_back({sampleOf_[hit.entry], hit.comparison.score, true, false});
        return scores;
    }

    const Protocol& prints_;
    const SampleTemplates& templates_;
    const Job& job_;
    Gallery records_;
    std::vector<std::size_t> entryOf_;
    std::vector<std::size_t> sampleOf_;
};

} // namespace

SampleTemplates makeSampleTemplates(const Protocol& prints, const Job& job, QStringList& problems) {
    std::set<std::size_t> used(prints.folds.front().gallery.begin(), prints.folds.front().gallery.end());
    used.insert(prints.folds.front().probes.begin(), prints.folds.front().probes.end());
    const std::vector<std::size_t> wanted(used.begin(), used.end());

    SampleTemplates templates(prints.samples.size());
    runInOrder(wanted.size(), job, [&](std::size_t index) -> Delivery {
        const LabelledSample& sample = prints.samples[wanted[index]];
        try {
            const Print print = openLabelled(sample);
            templates[wanted[index]] = {makeTemplate(print.features), poresOf(print)};
            return [] {};
        } catch (const Error& error) {
            return [&problems, message = messageOf(error)] { problems.append(message); };
        }
    });
    return templates;
}

std::vector<std::size_t> eligiblePrints(const Protocol& prints, const SampleTemplates& templates, int fold,
                                        std::size_t probe) {
    std::vector<std::size_t> eligible = prints.folds[fold].gallery;
    std::erase_if(eligible, [&](std::size_t sample) {
        return templates[sample].printTemplate.screening.empty() || !prints.comparable(probe, sample);
    });
    return eligible;
}

FoldScorer printScorer(const Protocol& prints, const SampleTemplates& templates, const Job& job) {
    return [scorer = std::make_shared<const PrintScorer>(prints, templates, job)](
               int fold, std::size_t probe) { return (*scorer)(fold, probe); };
}

MethodResult runPrintTrials(const Protocol& prints, const SampleTemplates& templates, const Job& job) {
    const bool marks = std::ranges::any_of(prints.samples, &LabelledSample::mark);
    return runTrials(QStringLiteral("prints"), marks ? WorkflowText::tr("Marks") : WorkflowText::tr("Prints"),
                     prints, printScorer(prints, templates, job), job);
}

} // namespace whorl
