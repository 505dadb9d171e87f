#pragma once

#include "app/cli/framework/console.h"
#include "engine/storage/searches.h"
#include "engine/workflows/examination/examination_wording.h"

namespace whorl::cli {

QJsonObject searchToJson(const SavedSearch& search);

/// A heading and the candidates as a table, blind if the lab wants that.
void printSearch(Console& console, const SavedSearch& search, const LabPractice& practice);

/// What was searched: "a.png", "a.png (mark M2)", "card.an2 (14 prints)".
QString searchedPrintsText(const SavedSearch& search);

/// The subject's ID, or that they have been removed.
QString candidateText(const Candidate& candidate);

} // namespace whorl::cli
