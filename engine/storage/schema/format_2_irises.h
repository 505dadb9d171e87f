#pragma once

namespace whorl::schema {

inline constexpr const char* irises = R"sql(
)sql";

} // namespace whorl::schema
