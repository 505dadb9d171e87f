#pragma once

#include "engine/workflows/internal/query_preparation.h"

// How a search takes a stored mark that has been worked on: through its analysis.
namespace whorl {

/// False for what is searched from its original alone: any other sample, or a mark as it came in.
bool isExaminedMark(const StoredQuery& query, const Case& source, std::mutex& caseLock);

/// Adds the mark to the query's prints, or why it cannot be searched to its problems.
void addExaminedMark(PreparedQuery& prepared, const StoredQuery& query, const SearchOptions& options,
                     const Case& source, std::mutex& caseLock, const Job& job);

} // namespace whorl
