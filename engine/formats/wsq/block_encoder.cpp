#include "engine/formats/wsq/block_encoder.h"

#include "engine/formats/wsq/rows_kernel.h"
#include "engine/formats/wsq/symbols.h"

#include <algorithm>
#include <bit>

// Whether a run comes ahead of a value cannot be predicted, so the usual path does not branch on it.
namespace whorl::wsq {
namespace {

constexpr std::size_t chunkSize = 1024;
constexpr int longestRun = 0xFFFF;

} // namespace

void BlockEncoder::addBand(const Plane& band, const Bins& bins) {
    for (std::span<const float> rest = band.cells(); !rest.empty();) {
        const std::size_t count = std::min(chunkSize, rest.size());
        addChunk(rest.first(count), bins.zeroWidth / 2, 1 / bins.width);
        rest = rest.subspan(count);
    }
}

void BlockEncoder::addChunk(std::span<const float> values, float deadZone, float perBin) {
    std::array<int, chunkSize> bins;
    std::array<std::uint64_t, chunkSize / 64> coded{};
    quantise(values, deadZone, perBin, bins.data(), coded.data());
    // Each value gives at most one symbol, and the run that was open one more.
    std::array<std::uint8_t, chunkSize + 2> symbols;
    std::uint8_t* out = symbols.data();
    int runStart = -zeros_;
    for (std::size_t word = 0; word < coded.size(); ++word) {
        for (std::uint64_t rest = coded[word]; rest != 0; rest &= rest - 1) {
            const int at = 64 * word + std::countr_zero(rest);
            out = putBin(putRun(out, at - runStart), bins[at]);
            runStart = at + 1;
        }
    }
    zeros_ = std::ssize(values) - runStart;
    if (zeros_ + chunkSize > longestRun)
        out = putRun(out, std::exchange(zeros_, 0));
    keep({symbols.data(), out});
}

void BlockEncoder::finish() {
    std::uint8_t symbol = 0;
    keep({&symbol, putRun(&symbol, std::exchange(zeros_, 0))});
}

inline std::uint8_t* BlockEncoder::putRun(std::uint8_t* out, int length) {
    if (length > LongestDirectRun) [[unlikely]]
        return putEscape(out, length > 0xFF ? Run16 : Run8, length);
    *out = length;
    return out + (length > 0);
}

inline std::uint8_t* BlockEncoder::putBin(std::uint8_t* out, int bin) {
    const int direct = bin + DirectBinZero;
    if (direct < LowestDirectBin || direct > HighestDirectBin) [[unlikely]]
        return bin > 0 ? putEscape(out, bin > 0xFF ? Positive16 : Positive8, bin)
                       : putEscape(out, -bin > 0xFF ? Negative16 : Negative8, -bin);
    *out = direct;
    return out + 1;
}

std::uint8_t* BlockEncoder::putEscape(std::uint8_t* out, int symbol, int value) {
    escaped_.push_back(value);
    *out = symbol;
    return out + 1;
}

void BlockEncoder::keep(ByteView symbols) {
    for (const std::uint8_t symbol : symbols)
        ++counts_[symbol];
    symbols_.insert(symbols_.end(), symbols.begin(), symbols.end());
}

void BlockEncoder::write(ByteWriter& writer, const HuffmanCode& code) const {
    std::array<HuffmanCodeword, 256> words{};
    std::size_t bitCount = 0;
    for (const HuffmanCodeword& word : code) {
        words[word.symbol] = word;
        bitCount += counts_[word.symbol] * (word.length + bitsAfter(word.symbol));
    }
    CodedBitWriter bits(bitCount);
    const std::uint16_t* escaped = escaped_.data();
    for (const std::uint8_t symbol : symbols_) {
        bits.put(words[symbol].bits, words[symbol].length);
        if (const int extra = bitsAfter(symbol); extra > 0) [[unlikely]]
            bits.put(*escaped++, extra);
    }
    bits.finish(writer);
}

} // namespace whorl::wsq
