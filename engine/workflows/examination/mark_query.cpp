#include "engine/workflows/examination/mark_query.h"

#include "engine/storage/examination/writing.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/internal/text.h"

namespace whorl {

bool isExaminedMark(const StoredQuery& query, const Case& source, std::mutex& caseLock) {
    const std::lock_guard lock(caseLock);
    const Sample sample = requireSample(source, query.sample);
    const bool asked = query.features || query.maxTurn < 180;
    if (sample.role != SampleRole::Mark) {
        if (asked)
            fail(at(sample.fileName,
                    WorkflowText::tr("only a mark can be searched by markup, or within an angle")));
        return false;
    }
    const Mark mark = openMark(source, sample.id);
    return asked || mark.withheld || workingAnalysis(mark).id != 0 || (sample.hasImage && sample.ppi == 0);
}

void addExaminedMark(PreparedQuery& prepared, const StoredQuery& query, const SearchOptions& options,
                     const Case& source, std::mutex& caseLock, const Job& job) try {
    const std::lock_guard lock(caseLock);
    const Mark mark = openMark(source, query.sample);
    const Analysis& analysis = workingAnalysis(mark);
    const MarkSearch how{0, query.features.value_or(usualFeatures(analysis.content.markup)), query.maxTurn,
                         analysis};
    AnalysisContent content = analysis.content;
    if (query.position != Position::Unknown || (options.everyFinger && !isPalm(content.position)))
        content.position = query.position;

    RankedPrint ranked;
    ranked.position = content.position;
    for (const bool flipped : {false, true}) {
        if (flipped && !options.mirrored)
            break;
        if (flipped)
            content.steps.push_back({StepKind::Mirror});
        const PrintFeatures automatic = extractMark(source, mark.sample, content, job);
        for (const PrintFeatures& reading : searchReadings(automatic, mark.sample, content, how.features))
            ranked.probes.emplace_back(
                makeTemplate(reading), flipped,
                TurnLimit{attitudeOf(content.steps).radians, pi * (query.maxTurn / 180.0F)});
    }
    prepared.outcome.search.prints.push_back({mark.sample.id, mark.sample.fileName, mark.sample.reference,
                                              content.position, !mark.sample.hasImage});
    prepared.ranked.push_back(std::move(ranked));
    prepared.kept.emplace_back().sample = mark.sample;
    prepared.kept.back().onSaved = [how](Transaction& transaction, SearchId search) {
        storeMarkSearch(transaction, {search, how.features, how.maxTurn, how.analysis});
    };
} catch (const Error& error) {
    prepared.outcome.problems.append(messageOf(error));
}

} // namespace whorl
