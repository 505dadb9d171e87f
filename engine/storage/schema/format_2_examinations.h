#pragma once

namespace whorl::schema {

inline constexpr const char* examinations = R"sql(
)sql";

} // namespace whorl::schema
