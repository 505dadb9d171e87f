#pragma once

#include "engine/storage/audit.h"
#include "engine/storage/examination/reading.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/examination/mark_import.h"
#include "tests/engine/workflows/print_folder.h"

namespace whorl::test {

/// A case in which marks are taken through the examiner's workflows.
class ExaminedCase : public CaseFolder {
public:
    ExaminedCase() { setOperatorName(QStringLiteral("First Examiner")); }
    ~ExaminedCase() { setOperatorName({}); }
    Q_DISABLE_COPY_MOVE(ExaminedCase)

    /// Another touch of the finger, as a mark at 500 ppi.
    SampleId addMark(int finger, const QString& investigation = {}, int touch = 1) {
        return importMarks(target, investigation, {}, {.path = print(finger, touch)}, Job()).marks.at(0).id;
    }

    AnalysisContent contentOf(SampleId mark) const { return workingAnalysis(openMark(target, mark)).content; }

    void freeze(SampleId mark, MarkValue value = MarkValue::OfValue) {
        AnalysisContent content = contentOf(mark);
        content.value = value;
        saveAnalysis(target, mark, content);
        freezeAnalysis(target, mark);
    }

    SavedSearch searchMark(SampleId mark) {
        return searcher.search(target, Query{.stored = {{mark}}}, {.mark = true}, Job()).search;
    }

    /// On a candidate of the search, with some of the matcher's pairs as the examiner's.
    Finding conclude(SampleId mark, const SavedSearch& search, int rank, Decision decision,
                     VerificationKind verification = VerificationKind::None) {
        constexpr std::size_t mostPairs = 14;
        const Candidate& candidate = search.candidates.at(rank - 1);
        const PrintMatch& match = candidate.matches.front();
        const MarkFrame frame = frameOf(requireSample(target, mark).size, contentOf(mark));
        std::vector<PointPair> pairs;
        for (const PairedMinutiae& pair :
             std::span(match.pairs).first(std::min(mostPairs, match.pairs.size())))
            pairs.push_back({frame.toOriginal(pair.query.position), pair.known.position, pairs.size() == 1,
                             pairs.size() == 2});
        saveComparison(target, mark, match.sample, pairs, false);
        return recordVerdict(
            target, {.mark = mark,
                     .subject = candidate.subject,
                     .decision = decision,
                     .reason = QStringLiteral("reason of %1 at rank %2").arg(operatorName()).arg(rank),
                     .print = match.sample,
                     .search = search.id,
                     .verification = verification});
    }
};

} // namespace whorl::test
