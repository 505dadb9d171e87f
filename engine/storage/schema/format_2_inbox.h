#pragma once

namespace whorl::schema {

inline constexpr const char* inbox = R"sql(
)sql";

} // namespace whorl::schema
