#pragma once

#include <span>

namespace whorl {

/// "WHRL", as the file's application_id.
inline constexpr int caseApplicationId = 0x5748524C;

/// SQL scripts. Step n takes a case from schema version n to n + 1, so a new case runs them all.
using SchemaSteps = std::span<const char* const>;

SchemaSteps releasedSchema();

} // namespace whorl
