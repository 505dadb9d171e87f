#include "engine/workflows/examination/mark_study.h"

#include "engine/extraction/extractor.h"
#include "engine/morphology/morphology.h"
#include "engine/morphology/ridge_counts.h"
#include "engine/storage/dictionaries/dictionaries.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/wording.h"

namespace whorl {

MarkStudy studyMark(const Case& source, const Sample& mark, const AnalysisContent& content,
                    const MarkImage& rendered) {
    if (!whyNotExtracted(mark, content).isEmpty())
        return {};
    if (!mark.hasImage)
        return {extractMark(source, mark, content)};
    ExtractionStages stages;
    MarkStudy study{extractFeatures(rendered.image, rendered.ppi, {.mark = true, .stages = &stages})};
    study.analysis.detail = describeRidges(rendered.image, rendered.ppi, study.features, stages.enhanced);
    study.analysis.enhanced = std::move(stages.enhanced);
    study.doubtedPpi = contradictedPpi(rendered.image, rendered.ppi, study.features);
    return study;
}

int ridgesBetween(const MarkStudy& study, Point from, Point to) {
    return countRidges(study.analysis.enhanced, study.features.field, from, to).value_or(0);
}

QStringList treatmentsOf(const std::vector<EnhancementStep>& steps) {
    QStringList words;
    for (const EnhancementStep& step : steps)
        if (step.enabled && (step.kind < StepKind::Invert || step.kind > StepKind::Turn))
            words << (step.kind == StepKind::RidgeFilter ? WorkflowText::tr("Ridge filter: may invent detail")
                                                         : WorkflowText::tr("Enhanced"));
    words.removeDuplicates();
    return words;
}

std::optional<ExaminedPrint> examinedPrint(const Case& source, const Sample& sample, SearchId search,
                                           bool mirrored) {
    if (sample.role != SampleRole::Mark)
        return std::nullopt;
    const Mark mark = openMark(source, sample.id);
    if (mark.withheld && search != 0)
        fail(
            at(sample.reference, WorkflowText::tr("its searches are withheld until its blind verification")));
    const auto made = std::ranges::find(mark.searches, search, &MarkSearch::search);
    const Analysis& analysis = made != mark.searches.end() ? made->analysis : workingAnalysis(mark);
    AnalysisContent content = analysis.content;
    if (analysis.id == 0 && !mark.withheld && content.scale.ppi > 0)
        return std::nullopt;
    if (mirrored)
        content.steps.push_back({StepKind::Mirror});
    content.position = Position::Unknown;
    GreyImage image = renderMark(loadPhotograph(source, sample), content).image;
    const PrintFeatures automatic = extractMark(source, sample, content, image);
    QStringList treatments = treatmentsOf(content.steps);
    if (isReconstruction(source, sample))
        treatments << reconstructionLabel();
    return ExaminedPrint{
        {std::move(image), content.scale.ppi, analysis.content.position,
         made != mark.searches.end() ? searchFeatures(automatic, sample, content, made->features) : automatic,
         true},
        attitudeOf(content.steps),
        treatments};
}

} // namespace whorl
