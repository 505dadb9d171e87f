#pragma once

#include "engine/iris/code/code_probe.h"

namespace whorl {

struct SectorFit {
    /// As CodeProbe::wordsAgainst() takes them.
    int turn = 0;
    int lift = 0;
    int compared = 0;
    int differing = 0;
    /// The agreeing bits less the differing ones, less the cost of the slip.
    float merit = 0;
};

using CodeAlignment = std::array<SectorFit, CodeProbe::sectors>;

CodeAlignment alignCodes(const CodeProbe& query, const KnownCode& known);

} // namespace whorl
