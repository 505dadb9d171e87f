#pragma once

#include "engine/storage/audit.h"
#include "engine/storage/examination/examination.h"

// The examiner's words, for the window, the command line and the report.
namespace whorl {

/// How a lab concludes. A case keeps it among its settings.
struct LabPractice {
    /// With support for same, and for different, source.
    bool fiveSteps = false;
    /// Candidate lists are shuffled, and their ranks and scores hidden.
    bool blindLists = false;
    /// By Decision; empty for Whorl's own words.
    std::array<QString, 5> wording = {};

    /// From identification to exclusion.
    std::vector<Decision> decisions() const;
    QString wordsFor(Decision decision) const;
};

LabPractice labPractice(const Case& source);
void changeLabPractice(Case& target, const LabPractice& practice);

/// Whorl's own words.
QString decisionName(Decision decision);
QString valueName(MarkValue value);
QString roleName(const NamedPerson& person);
QString featureSourceName(FeatureSource features);
/// These two are empty for None and Sound.
QString shortfallText(Shortfall shortfall);
QString standingText(Standing standing);

/// "1012 ppi, from 10 mm on a ruler".
QString describe(const MarkScale& scale);
/// "Verified by A (blind)", "A disagrees: Inconclusive", "Awaits verification" or "Not verified".
QString describeVerification(const Conclusion& conclusion);
/// One line on an audit entry of the examiner's; empty for any other.
QString describeExamination(const AuditEvent& event);

} // namespace whorl
