#pragma once

namespace whorl::schema {

inline constexpr const char* cards = R"sql(
)sql";

} // namespace whorl::schema
