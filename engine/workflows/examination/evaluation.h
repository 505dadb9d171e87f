#pragma once

#include "engine/storage/examination/examination.h"

// Comparison, evaluation and verification, as the operator. Errors name the mark.
namespace whorl {

/// The operator's own record of having had this print beside the mark; null if there is none.
const PrintComparison* ownComparison(const Mark& mark, SampleId print);

/// Records that the print has been seen, with its pairs. Needs a frozen analysis.
void saveComparison(Case& target, SampleId mark, SampleId print, const std::vector<PointPair>& pairs,
                    bool passedOver);

/// The standing conclusion on this mark and person: one that awaits verification, else the latest. Or null.
const Conclusion* conclusionOn(const Mark& mark, SubjectId subject);

/// Another examiner's conclusion, which the operator's decision on this person would verify. Or null.
const Conclusion* conclusionToVerify(const Mark& mark, SubjectId subject);

/// Whether any verifier disagrees.
bool isDisputed(const Conclusion& conclusion);

/// Why the analysis does not allow the decision; empty if it does.
QString whyNotDecided(const Analysis& analysis, Decision decision);

struct Verdict {
    SampleId mark = 0;
    SubjectId subject = 0;
    Decision decision = Decision::Inconclusive;
    /// Needed for an inconclusive one.
    Shortfall shortfall = Shortfall::None;
    QString reason = {};
    /// The impression that it rests on; needed for identification, and support for same source.
    SampleId print = 0;
    /// Impressions compared outside the window, which records those that it shows.
    std::vector<SampleId> alsoSeen = {};
    /// The search that listed the person, if one did.
    SearchId search = 0;
    /// To ask for, if this is a conclusion and not a verification.
    VerificationKind verification = VerificationKind::None;
    /// Refuses to be anything but a verification.
    bool mustVerify = false;
};

/// A conclusion; or, if another examiner has concluded on this mark and person, a verification of that,
/// whether or not it agrees. Nothing is overwritten.
Finding recordVerdict(Case& target, const Verdict& verdict);

/// Only its own examiner can ask for a blind one, or withdraw the request.
void askForVerification(Case& target, SampleId mark, RecordId conclusion, VerificationKind kind);

} // namespace whorl
