#pragma once

#include "engine/storage/searches.h"

// The words for irises and fused searches that the window and the command line share.
namespace whorl {

QString irisMethodName(IrisMethod method);
QString fusionName(Fusion fusion);

/// What a match rests on: "23 paired", "31 key points", "82% of 5,120 bits agree". Empty for run lengths, and
/// once an iris has been removed.
QString evidenceText(const PrintMatch& match, const SearchOptions& options);

/// "12 prints", "3 irises" or "15 prints and irises", by what the query holds.
QString countedSamples(const SavedSearch& search, std::int64_t count);

bool searchesIrises(const SavedSearch& search);

/// A trait's rank in its own list: "3", or a dash if that ended sooner.
QString ownRankText(const PrintMatch& match);

} // namespace whorl
