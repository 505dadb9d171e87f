#pragma once

#include <cstdint>

// Row numbers within one case. They start at 1 and are never used again after a removal.
namespace whorl {

using InvestigationId = std::int64_t;
using SubjectId = std::int64_t;
using SampleId = std::int64_t;
using OriginalId = std::int64_t;
using SearchId = std::int64_t;

} // namespace whorl
