#pragma once

namespace whorl::schema {

inline constexpr const char* studies = R"sql(
)sql";

} // namespace whorl::schema
