#pragma once

#include "engine/storage/examination/examination.h"
#include "engine/storage/searches.h"

// The known prints that an examiner steps through beside a mark.
namespace whorl {

struct LabPractice;

struct LineupEntry {
    /// All three are empty once the person has been removed.
    SubjectId subject = 0;
    QString reference = {};
    SampleId print = 0;
    Position position = Position::Unknown;
    /// Of a candidate, unless the list is blind; from 1.
    int rank = 0;
    double score = 0;
    bool notable = false;
    /// It is the mark's mirror image that matched.
    bool mirrored = false;
};

/// All of one person's impressions.
std::vector<LineupEntry> lineupOfPerson(const Case& source, SubjectId subject);

/// Whether the search's ranks and scores are to be hidden: the lab wants that, and it is of a mark.
bool isBlind(const LabPractice& practice, const SavedSearch& search);

/// For a blind list: the same way each time.
void shuffleCandidates(SavedSearch& search);

/// A blind list is shuffled, and has no ranks or scores.
std::vector<LineupEntry> lineupOfSearch(SavedSearch search, bool blind);

} // namespace whorl
