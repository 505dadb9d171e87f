#pragma once

#include "engine/core/bytes.h"

// The arithmetic coder of both sparse codecs.
namespace whorl {

/// The odds of each symbol, as whole shares of `total`. No symbol is impossible.
class Distribution {
public:
    static constexpr int totalBits = 20;
    static constexpr std::uint32_t total = 1U << totalBits;

    Distribution() = default;
    explicit Distribution(std::span<const std::uint32_t> weights) { assign(weights); }
    /// In proportion to any weights, by integers alone.
    void assign(std::span<const std::uint32_t> weights);

    /// The shares as 32-bit integers. Throws Error unless they make up the total.
    static Distribution read(ByteView& bytes, int symbols);
    void write(Bytes& bytes) const;

    int symbols() const { return static_cast<int>(starts_.size()) - 1; }
    std::uint32_t start(int symbol) const { return starts_[symbol]; }
    std::uint32_t share(int symbol) const { return starts_[symbol + 1] - starts_[symbol]; }
    int symbolAt(std::uint32_t point) const;
    float bits(int symbol) const;

private:
    std::vector<std::uint32_t> starts_;
};

namespace range_coding {
constexpr int windowBits = 48;
constexpr int leastBits = windowBits - 8;
} // namespace range_coding

/// A copy goes on from the same point.
class RangeEncoder {
public:
    void put(const Distribution& odds, int symbol) {
        narrow(odds.start(symbol), odds.share(symbol), Distribution::totalBits);
    }
    /// Up to 20 bits, each as likely 0 as 1.
    void putBits(std::uint32_t value, int count) { narrow(value, 1, count); }
    /// Written so far. finish() gives at most a byte more.
    double bits() const;
    Bytes finish() &&;

private:
    void narrow(std::uint64_t start, std::uint64_t share, int totalBits) {
        range_ >>= totalBits;
        low_ += start * range_;
        range_ *= share;
        while (range_ >> range_coding::leastBits == 0)
            shiftOut();
    }
    void shiftOut();

    Bytes bytes_;
    std::uint64_t low_ = 0;
    std::uint64_t range_ = 1ULL << range_coding::windowBits;
};

/// Throws Error for bytes that no encoder wrote, as soon as that shows.
class RangeDecoder {
public:
    explicit RangeDecoder(ByteView bytes);

    int take(const Distribution& odds) {
        range_ >>= Distribution::totalBits;
        const int symbol = code_ < range_ * odds.start(1) ? 0 : odds.symbolAt(point(Distribution::total));
        narrow(odds.start(symbol), odds.share(symbol));
        return symbol;
    }
    std::uint32_t takeBits(int count);
    /// Read so far.
    double bits() const;
    /// Throws unless the symbols taken have used exactly the bytes given.
    void finish() const;

private:
    std::uint32_t point(std::uint32_t total) const;
    void narrow(std::uint64_t start, std::uint64_t share) {
        code_ -= start * range_;
        range_ *= share;
        while (range_ >> range_coding::leastBits == 0)
            shiftIn();
    }
    void shiftIn();

    ByteView bytes_;
    std::size_t taken_ = 0;
    std::uint64_t code_ = 0;
    std::uint64_t range_ = 1;
};

} // namespace whorl
