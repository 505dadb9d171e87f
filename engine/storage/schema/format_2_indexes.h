#pragma once

namespace whorl::schema {

inline constexpr const char* indexes = R"sql(
)sql";

} // namespace whorl::schema
