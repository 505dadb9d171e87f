#pragma once

#include "engine/indexing/print_index.h"

// The three indexes behind print_index.h. Rules are made once, and always used as they are stored.
namespace whorl {

std::unique_ptr<PrintIndex> cellIndex();

Bytes trainCodeIndex(const IndexSettings& settings, std::span<const IndexedPrint* const> prints);
std::unique_ptr<PrintIndex> codeIndex(const IndexSettings& settings, ByteView rules);

Bytes trainHashIndex(const IndexSettings& settings, std::span<const IndexedPrint* const> prints);
std::unique_ptr<PrintIndex> hashIndex(const IndexSettings& settings, ByteView rules);

/// Rolled fingers, numbered from `first`, that no demo's gallery holds.
std::vector<IndexedPrint> generatedIndexPrints(int first, int count);

} // namespace whorl
