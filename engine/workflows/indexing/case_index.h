#pragma once

#include "engine/core/job.h"
#include "engine/indexing/print_index.h"
#include "engine/storage/indexes/index_blocks.h"

#include <mutex>

namespace whorl {

/// Templates that a read-only case could not take, which stand in for its outdated ones.
using TemplateOverlay = std::map<SampleId, PrintTemplate>;

/// A case's templates, for several threads.
struct TemplateReader {
    const Case& source;
    /// Held while the case is read.
    std::mutex& caseLock;
    const TemplateOverlay& overlay;

    /// Nothing if the sample has gone. It reads only what the method needs.
    std::optional<IndexedPrint> indexedPrint(SampleId sample, IndexMethod method) const;
};

/// The rules of one of a case's indexes.
struct CaseIndex {
    IndexSettings settings;
    std::unique_ptr<PrintIndex> rules;
    /// Codes that were made under another hash are of no use.
    Sha256 hash{};
};

/// The settings that the case's index was built with, if it has that index.
std::optional<IndexSettings> storedIndexSettings(const Case& source, IndexMethod method);

/// The case's index, if its rules are whole and of this version.
std::optional<CaseIndex> readCaseIndex(const Case& source, IndexMethod method);

/// The case's index. Its rules are learned anew, and stored unless the case is read-only, if they are
/// missing, damaged, outdated, of other settings than `wanted`, or from a gallery of under half the size.
CaseIndex openCaseIndex(Case& target, IndexMethod method, const std::optional<IndexSettings>& wanted,
                        const TemplateOverlay& overlay, const Job& job);

} // namespace whorl
