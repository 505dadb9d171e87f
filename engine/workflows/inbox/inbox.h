#pragma once

#include "engine/storage/inbox/hits.h"
#include "engine/storage/searches.h"

// The likely hits of unsolved marks, which wait for an examiner. unsolved_marks.h finds them.
namespace whorl {

enum class HitState : std::uint8_t {
    Waiting,
    /// There is a conclusion on that person, or the print has been passed over.
    Examined,
    Dismissed,
};

struct InboxEntry {
    std::int64_t id = 0;
    QDateTime found;
    Sample mark;
    QString investigation;
    /// A known print, or another mark with its own investigation.
    Sample other;
    QString otherInvestigation;
    /// Nothing where the lab keeps its candidate lists blind.
    std::optional<double> score;
    HitState state = HitState::Waiting;

    bool ofTwoMarks() const { return other.role == SampleRole::Mark; }
};

/// Newest first: the waiting hits, or all. None is of a mark that is withheld from the operator.
std::vector<InboxEntry> openInbox(const Case& source, bool all = false);

/// Dismissing a hit is no conclusion, and can be undone.
void dismissHit(Case& target, std::int64_t hit, bool dismissed = true);

/// Two marks' fit and pairs, by their analyses as last searched. Empty once either is solved.
PrintMatch matchOfMarks(const Case& source, SampleId mark, SampleId other);

/// "007, right index" or "Mark M4 of investigation B-17".
QString describeOther(const InboxEntry& entry);
QString stateName(HitState state);

} // namespace whorl
