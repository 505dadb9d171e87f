#pragma once

#include "engine/formats/wsq/subbands.h"

// The width of each band's quantiser bins, chosen as the standard's encoder number 2 does.
namespace whorl::wsq {

/// The encoder never codes the bands from here on.
constexpr int codedBandCount = 60;

struct Bins {
    /// 0 for a band that is not coded.
    double width = 0;
    double zeroWidth = 0;
};

struct Quantiser {
    /// Where in a bin its value is put back, measured from the outer edge.
    double centre = 0.44;
    std::array<Bins, bandCount> bands;
};

struct BandStatistics {
    std::array<double, codedBandCount> variance{};
    /// The largest magnitude.
    std::array<float, codedBandCount> peak{};
};

BandStatistics measureBands(const Subbands& subbands);

Quantiser chooseQuantiser(const BandStatistics& statistics, double bitrate);

} // namespace whorl::wsq
