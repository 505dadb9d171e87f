#include "engine/compression/range_coder.h"

#include "engine/core/packed.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace whorl {
namespace {

using range_coding::leastBits;
using range_coding::windowBits;

/// The encoder ends on one byte of its window, and the decoder takes the rest as zeros.
constexpr std::size_t impliedBytes = leastBits / 8;

} // namespace

void Distribution::assign(std::span<const std::uint32_t> weights) {
    const std::uint64_t sum = std::accumulate(weights.begin(), weights.end(), std::uint64_t{0});
    const std::uint64_t scale =
        ((total - std::uint64_t{weights.size()}) << 40) / std::max<std::uint64_t>(sum, 1);
    starts_.resize(weights.size() + 1);
    std::uint64_t below = 0;
    for (std::size_t symbol = 0; symbol < weights.size(); below += weights[symbol++])
        starts_[symbol] = static_cast<std::uint32_t>(symbol + (below * scale >> 40));
    starts_.back() = total;
}

Distribution Distribution::read(ByteView& bytes, int symbols) {
    Distribution odds;
    odds.starts_.reserve(symbols + 1);
    odds.starts_.push_back(0);
    for (int symbol = 0; symbol < symbols; ++symbol) {
        const auto share = unpack<std::uint32_t>(bytes);
        const std::uint32_t left = total - odds.starts_.back();
        if (share == 0 || share > left || (symbol + 1 == symbols && share != left))
            throw Error("a table of odds does not add up");
        odds.starts_.push_back(odds.starts_.back() + share);
    }
    return odds;
}

void Distribution::write(Bytes& bytes) const {
    for (int symbol = 0; symbol < symbols(); ++symbol)
        pack(bytes, share(symbol));
}

int Distribution::symbolAt(std::uint32_t point) const {
    return static_cast<int>(std::ranges::upper_bound(starts_, point) - starts_.begin()) - 1;
}

float Distribution::bits(int symbol) const {
    return totalBits - std::log2(static_cast<float>(share(symbol)));
}

double RangeEncoder::bits() const {
    return 8.0 * bytes_.size() + windowBits - std::log2(static_cast<double>(range_));
}

void RangeEncoder::shiftOut() {
    if (low_ >> windowBits != 0)
        for (auto byte = bytes_.rbegin(); ++*byte == 0;)
            ++byte;
    bytes_.push_back(static_cast<std::uint8_t>(low_ >> leastBits));
    low_ = (low_ & ((1ULL << leastBits) - 1)) << 8;
    range_ <<= 8;
}

Bytes RangeEncoder::finish() && {
    low_ += (1ULL << leastBits) - 1;
    shiftOut();
    return std::move(bytes_);
}

RangeDecoder::RangeDecoder(ByteView bytes) : bytes_(bytes) {
    while (range_ >> windowBits == 0)
        shiftIn();
}

std::uint32_t RangeDecoder::takeBits(int count) {
    range_ >>= count;
    const std::uint32_t value = point(1U << count);
    narrow(value, 1);
    return value;
}

double RangeDecoder::bits() const {
    return 8.0 * taken_ - std::log2(static_cast<double>(range_));
}

void RangeDecoder::finish() const {
    if (taken_ != bytes_.size() + impliedBytes)
        throw Error("coded data goes on past the image");
}

std::uint32_t RangeDecoder::point(std::uint32_t total) const {
    const std::uint64_t value = code_ / range_;
    if (value >= total)
        throw Error("coded data holds no symbol");
    return static_cast<std::uint32_t>(value);
}

void RangeDecoder::shiftIn() {
    if (taken_ >= bytes_.size() + impliedBytes)
        throw Error("coded data ends too early");
    code_ = code_ << 8 | (taken_ < bytes_.size() ? bytes_[taken_] : 0);
    range_ <<= 8;
    ++taken_;
}

} // namespace whorl
