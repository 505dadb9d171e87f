#pragma once

#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/extract.h"

namespace whorl {

/// What the extractor makes of a rendered mark, for the examiner to look at.
struct MarkStudy {
    /// All empty if whyNotExtracted() has an objection.
    PrintFeatures features = {};
    PrintAnalysis analysis = {};
    /// The resolution that its ridge spacing suggests, if that plainly contradicts its scale.
    std::optional<double> doubtedPpi = {};
};

MarkStudy studyMark(const Case& source, const Sample& mark, const AnalysisContent& content,
                    const MarkImage& rendered);

/// The ridges between two places in pixels at 500 ppi; 0 where they cannot be followed.
int ridgesBetween(const MarkStudy& study, Point from, Point to);

/// In a word or two each, what the steps do to a picture besides turning, mirroring and inverting it.
QStringList treatmentsOf(const std::vector<EnhancementStep>& steps);

struct ExaminedPrint {
    Print print;
    Attitude attitude;
    QStringList treatments;
};

/// A stored mark as one of its searches saw it, or with no search as it stands now. Nothing if that is the
/// sample as it came in. Throws if it has no scale, or the search is withheld from a blind verifier.
std::optional<ExaminedPrint> examinedPrint(const Case& source, const Sample& sample, SearchId search,
                                           bool mirrored);

} // namespace whorl
