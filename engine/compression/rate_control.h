#pragma once

#include "engine/core/bytes.h"
#include "engine/core/job.h"

namespace whorl {

/// Bisects for the highest setting from `lowest` to `highest` whose file has at most `maxBytes`, where files
/// grow with the setting. If none fits, gives the file of `lowest`.
Bytes largestThatFits(const std::function<Bytes(int setting)>& encode, int lowest, int highest,
                      std::size_t maxBytes, const Job& job);

/// The same in fewer tries, for a slow encoder whose files grow by about the factor `growth` with each
/// setting.
Bytes largestThatFits(const std::function<Bytes(int setting)>& encode, int lowest, int highest, double growth,
                      std::size_t maxBytes, const Job& job);

} // namespace whorl
