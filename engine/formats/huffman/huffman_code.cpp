#include "engine/formats/huffman/huffman_code.h"

#include <QCoreApplication>

#include <algorithm>
#include <numeric>
#include <queue>

namespace whorl {
namespace {

/// Gives each codeword its bits; false if there are more than their lengths allow.
bool numberCodewords(HuffmanCode& code) {
    std::uint32_t next = 0;
    for (HuffmanCodeword& word : code) {
        word.bits = next >> (maxHuffmanBits - word.length);
        next += 1U << (maxHuffmanBits - word.length);
    }
    return next <= 1U << maxHuffmanBits;
}

/// How many leaves of the Huffman tree lie at each depth.
std::vector<int> leavesByDepth(const std::vector<std::int64_t>& weights) {
    using Node = std::pair<std::int64_t, int>;
    std::priority_queue<Node, std::vector<Node>, std::greater<>> lightest;
    const int leaves = weights.size();
    for (int leaf = 0; leaf < leaves; ++leaf)
        lightest.emplace(weights[leaf], leaf);
    std::vector<int> parent(2 * leaves - 1);
    for (int node = leaves; lightest.size() > 1; ++node) {
        std::int64_t weight = 0;
        for (int child = 0; child < 2; ++child, lightest.pop()) {
            weight += lightest.top().first;
            parent[lightest.top().second] = node;
        }
        lightest.emplace(weight, node);
    }
    std::vector<int> depth(parent.size());
    std::vector<int> counts(leaves + maxHuffmanBits);
    for (int node = 2 * leaves - 3; node >= 0; --node) {
        depth[node] = depth[parent[node]] + 1;
        counts[depth[node]] += node < leaves ? 1 : 0;
    }
    return counts;
}

/// Moves pairs of leaves that are too deep up the tree (T.81, figure K.3).
void limitDepth(std::vector<int>& leaves) {
    for (int depth = leaves.size() - 1; depth > maxHuffmanBits; --depth) {
        while (leaves[depth] > 0) {
            int host = depth - 2;
            while (leaves[host] == 0)
                --host;
            leaves[depth] -= 2;
            leaves[depth - 1] += 1;
            leaves[host] -= 1;
            leaves[host + 1] += 2;
        }
    }
}

} // namespace

HuffmanCode readHuffmanCode(ByteReader& reader) {
    const ByteView counts = reader.take(maxHuffmanBits);
    HuffmanCode code;
    for (std::uint8_t length = 1; length <= maxHuffmanBits; ++length)
        for (const std::uint8_t symbol : reader.take(counts[length - 1]))
            code.push_back({0, length, symbol});
    if (code.size() > 256 || !numberCodewords(code))
        reader.fail(
            QCoreApplication::translate("Huffman", "the image is damaged: a Huffman table is impossible"));
    return code;
}

void writeHuffmanCode(ByteWriter& writer, const HuffmanCode& code) {
    for (int length = 1; length <= maxHuffmanBits; ++length)
        writer.u8(std::ranges::count(code, length, &HuffmanCodeword::length));
    for (const HuffmanCodeword& word : code)
        writer.u8(word.symbol);
}

HuffmanCode bestHuffmanCode(const SymbolCounts& counts) {
    HuffmanCode code;
    // A leaf that is never used takes the codeword of all ones.
    std::vector<std::int64_t> weights{0};
    for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
        if (counts[symbol] > 0) {
            code.push_back({0, 0, static_cast<std::uint8_t>(symbol)});
            weights.push_back(counts[symbol]);
        }
    }
    std::ranges::sort(
        code, {}, [&](const HuffmanCodeword& word) { return std::pair(-counts[word.symbol], word.symbol); });
    std::vector<int> leaves = leavesByDepth(weights);
    limitDepth(leaves);
    int length = 1;
    for (HuffmanCodeword& word : code) {
        while (leaves[length] == 0)
            ++length;
        --leaves[length];
        word.length = length;
    }
    numberCodewords(code);
    return code;
}

HuffmanDecoder::HuffmanDecoder(const HuffmanCode& code) {
    for (const HuffmanCodeword& word : code) {
        if (const int spare = quickBits - word.length; spare >= 0)
            std::fill_n(quick_.begin() + (word.bits << spare), 1 << spare, word);
        else
            long_.push_back(word);
    }
}

HuffmanCodeword HuffmanDecoder::findLong(std::uint32_t window) const {
    const auto word = std::ranges::partition_point(
        long_, [&](const HuffmanCodeword& one) { return one.bits < window >> (32 - one.length); });
    return word != long_.end() && word->bits == window >> (32 - word->length) ? *word : HuffmanCodeword{};
}

} // namespace whorl
