#pragma once

#include "engine/storage/audit.h"
#include "engine/storage/examination/reading.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/examination/mark_import.h"
#include "tests/engine/workflows/print_folder.h"

namespace whorl::test {

/// A case in which an examiner, "Examiner A", works on marks.
class BenchFolder : public CaseFolder {
public:
    BenchFolder() { setOperatorName("Examiner A"); }

    SampleId addMark(const GreyImage& image, std::optional<double> ppi = workingPpi,
                     const QString& investigation = {}) {
        const QString file = writeImage(QStringLiteral("mark%1.png").arg(++marks_), image, ppi);
        return importMarks(target, investigation, {}, {file}, Job()).marks.at(0).id;
    }

    AnalysisContent contentOf(SampleId mark) const { return workingAnalysis(openMark(target, mark)).content; }

    void edit(SampleId mark, const std::function<void(AnalysisContent&)>& change) {
        AnalysisContent content = contentOf(mark);
        change(content);
        saveAnalysis(target, mark, content);
    }

    void freeze(SampleId mark, MarkValue value = MarkValue::OfValue) {
        edit(mark, [value](AnalysisContent& content) { content.value = value; });
        freezeAnalysis(target, mark);
    }

    Sample printOf(const QString& subject) const {
        return frictionRidgesOf(target, requireSubject(target, subject).id).at(0);
    }

    Verdict verdict(SampleId mark, const QString& subject, Decision decision) const {
        const Sample known = printOf(subject);
        return {mark, known.subject, decision, Shortfall::Mark, "because", known.id};
    }

    SearchOutcome searchMark(const StoredQuery& query, const SearchOptions& options = {}) {
        return searcher.search(target, Query{.stored = {query}}, options, Job());
    }

private:
    int marks_ = 0;
};

} // namespace whorl::test
