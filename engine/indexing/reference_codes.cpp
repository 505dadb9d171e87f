#include "engine/indexing/reference_codes.h"

#include "engine/core/grid_mat.h"
#include "engine/core/packed_grid.h"
#include "engine/indexing/index_damage.h"

#include <algorithm>

// A code is a 64-bit word for each bit of a symbol, for each run of 64 symbols.
namespace whorl {
namespace {

std::uint64_t codeWord(ByteView code, std::size_t index) {
    ByteView rest = code.subspan(index * sizeof(std::uint64_t));
    return unpack<std::uint64_t>(rest);
}

} // namespace

ImpostorScores columnsOf(const ImpostorScores& scores, std::span<const int> columns) {
    ImpostorScores chosen(static_cast<int>(columns.size()), scores.height());
    for (int row = 0; row < chosen.height(); ++row)
        for (int column = 0; column < chosen.width(); ++column)
            chosen(column, row) = scores(columns[column], row);
    return chosen;
}

ReferenceCoder::ReferenceCoder(const ImpostorScores& scores, int base) : cuts_(base - 1, scores.width()) {
    for (int reference = 0; reference < length() && !scores.empty(); ++reference) {
        std::vector<float> own = asMat(scores).col(reference).clone();
        std::ranges::sort(own);
        cv::Scalar mean, deviation;
        cv::meanStdDev(own, mean, deviation);
        for (int cut = 0; cut < cuts_.width(); ++cut)
            cuts_(cut, reference) = base == 3 ? static_cast<float>(mean[0] + (cut - 0.5) * deviation[0])
                                              : own[own.size() * (cut + 1) / base];
    }
}

ReferenceCoder::ReferenceCoder(ByteView& packed) : cuts_(unpackGrid<float>(packed)) {
    requireSoundIndex(base() >= 2 && base() <= largestBase);
}

void ReferenceCoder::pack(Bytes& bytes) const {
    packGrid(bytes, cuts_);
}

int ReferenceCoder::planes() const {
    return std::bit_width(static_cast<unsigned>(base() - 1));
}

std::size_t ReferenceCoder::codeBytes() const {
    return sizeof(std::uint64_t) * planes() * ((length() + 63) / 64);
}

Bytes ReferenceCoder::encode(std::span<const float> scores) const {
    std::vector<std::uint64_t> words(codeBytes() / sizeof(std::uint64_t));
    for (int reference = 0; reference < length(); ++reference) {
        const std::uint64_t symbol =
            std::ranges::count_if(std::span(cuts_.row(reference), cuts_.width()),
                                  [&](float cut) { return scores[reference] >= cut; });
        for (int plane = 0; plane < planes(); ++plane)
            words[reference / 64 * planes() + plane] |= (symbol >> plane & 1) << reference % 64;
    }
    Bytes code;
    packAll<std::uint64_t>(code, words);
    return code;
}

std::vector<int> ReferenceCoder::symbols(ByteView code) const {
    requireSoundIndex(code.size() == codeBytes());
    std::vector<int> symbols(length());
    for (int reference = 0; reference < length(); ++reference)
        for (int plane = 0; plane < planes(); ++plane)
            symbols[reference] |=
                static_cast<int>(codeWord(code, reference / 64 * planes() + plane) >> reference % 64 & 1)
                << plane;
    return symbols;
}

int ReferenceCoder::distance(ByteView code, ByteView other) const {
    requireSoundIndex(code.size() == codeBytes() && other.size() == code.size());
    const std::size_t run = planes();
    int distance = 0;
    for (std::size_t first = 0; first < code.size() / sizeof(std::uint64_t); first += run) {
        std::uint64_t differing = 0;
        for (std::size_t word = first; word < first + run; ++word)
            differing |= codeWord(code, word) ^ codeWord(other, word);
        distance += std::popcount(differing);
    }
    return distance;
}

double hammingBound(int length, int base, int radius) {
    // Term by term as shares of all codes, since neither count fits a double for long codes.
    double share = 0;
    for (int wrong = 0; wrong <= std::min(radius, length); ++wrong)
        share += std::exp(std::lgamma(length + 1) - std::lgamma(wrong + 1) - std::lgamma(length - wrong + 1) +
                          wrong * std::log(base - 1) - length * std::log(base));
    return 1 / share;
}

} // namespace whorl
