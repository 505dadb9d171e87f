#pragma once

// The details that staff copy from a card, under the Type-2 fields that an export carries them in.
namespace whorl {

inline constexpr char nameDetail[] = "2.018";
inline constexpr char birthDetail[] = "2.022";
/// As QDate takes it.
inline constexpr char birthForm[] = "yyyyMMdd";

} // namespace whorl
