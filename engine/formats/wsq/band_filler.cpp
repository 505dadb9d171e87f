#include "engine/formats/wsq/band_filler.h"

#include "engine/formats/wsq/segments.h"
#include "engine/formats/wsq/symbols.h"

#include <cmath>

namespace whorl::wsq {
namespace {

/// A run of zeros, or a run of one that holds a bin's number.
struct Run {
    int length = 1;
    int bin = 0;
};

Run escapedRun(int symbol, int value) {
    if (symbol == Run8 || symbol == Run16)
        return {value, 0};
    return {1, symbol == Positive8 || symbol == Positive16 ? value : -value};
}

} // namespace

BandFiller::BandFiller(const Frame& frame, const Quantiser& quantiser)
    : shapes_(bandShapes(frame.width, frame.height)), quantiser_(quantiser) {
    for (int band = 0; band < bandCount; ++band) {
        if (quantiser.bands[band].width == 0)
            shapes_[band] = {};
        total_ += shapes_[band].width * shapes_[band].height;
    }
}

// Bands are allocated as the data reaches them, so that a header alone costs no memory.
void BandFiller::enterBand() {
    while (position_ >= bandEnd_) {
        ++band_;
        bandStart_ = bandEnd_;
        bandEnd_ += shapes_[band_].width * shapes_[band_].height;
    }
    subbands_[band_] = Plane(shapes_[band_].width, shapes_[band_].height);
    const Bins& bins = quantiser_.bands[band_];
    binWidth_ = bins.width;
    binOffset_ = bins.zeroWidth / 2 - quantiser_.centre * bins.width;
}

void BandFiller::read(CodedBits bits, const HuffmanDecoder& decoder) {
    while (bits.left() > 0) {
        const HuffmanCodeword word = decoder.find(bits.peek());
        const int symbol = word.symbol;
        const int extra = bitsAfter(symbol);
        if (symbol == 0 || symbol > HighestDirectBin || word.length + extra > bits.left() || complete()) {
            if (bits.left() < 8)
                return; // padding
            bits.fail(damaged(complete() ? Text::tr("it holds more coefficients than its size")
                                         : Text::tr("a code has no meaning")));
        }
        bits.skip(word.length);
        // Runs and bins alternate unpredictably, so both take the same path.
        const int isBin = symbol > LongestDirectRun;
        const Run run = extra > 0 ? escapedRun(symbol, bits.take(extra))
                                  : Run{symbol + isBin * (1 - symbol), isBin * (symbol - DirectBinZero)};
        if (position_ + run.length > total_)
            bits.fail(damaged(Text::tr("it holds more coefficients than its size")));
        if (position_ >= bandEnd_)
            enterBand();
        const int sign = (run.bin > 0) - (run.bin < 0);
        subbands_[band_].cells()[position_ - bandStart_] = run.bin * binWidth_ + sign * binOffset_;
        position_ += run.length;
    }
}

} // namespace whorl::wsq
