#pragma once

#include "engine/indexing/print_index.h"
#include "engine/workflows/evaluation/trials.h"

namespace whorl {

/// A gallery of up to this many prints is compared in full with every probe.
inline constexpr std::size_t fullyComparedPrints = 500;
/// A larger one is searched to this depth, and about as many subjects are drawn for unmated scores.
inline constexpr int largeGalleryDepth = 100;

/// One for each of a protocol's samples; empty for those that are in no fold, or could not be used.
using SampleTemplates = std::vector<IndexedPrint>;

/// Extracts each print once, on all cores, and notes those that cannot be used.
SampleTemplates makeSampleTemplates(const Protocol& prints, const Job& job, QStringList& problems);

/// The gallery's prints that a search for this probe would look at.
std::vector<std::size_t> eligiblePrints(const Protocol& prints, const SampleTemplates& templates, int fold,
                                        std::size_t probe);

/// Its arguments must outlive it.
FoldScorer printScorer(const Protocol& prints, const SampleTemplates& templates, const Job& job);

/// By the matcher alone, with no index.
MethodResult runPrintTrials(const Protocol& prints, const SampleTemplates& templates, const Job& job);

} // namespace whorl
