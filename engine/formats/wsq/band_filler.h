#pragma once

#include "engine/formats/huffman/huffman_code.h"
#include "engine/formats/wsq/quantiser.h"

namespace whorl::wsq {

/// Decodes the blocks of a file, which run on from one another through the coded bands.
class BandFiller {
public:
    BandFiller(const Frame& frame, const Quantiser& quantiser);

    void read(CodedBits bits, const HuffmanDecoder& decoder);
    bool complete() const { return position_ == total_; }
    Subbands finish() { return std::move(subbands_); }

private:
    void enterBand();

    std::array<BandShape, bandCount> shapes_;
    Quantiser quantiser_;
    Subbands subbands_;
    /// Counted in coefficients, over the coded bands.
    std::int64_t total_ = 0;
    std::int64_t position_ = 0;
    std::int64_t bandStart_ = 0;
    std::int64_t bandEnd_ = 0;
    int band_ = -1;
    float binWidth_ = 0;
    /// Added to a multiple of the bin width, away from zero.
    float binOffset_ = 0;
};

} // namespace whorl::wsq
