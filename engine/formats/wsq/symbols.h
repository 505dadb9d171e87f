#pragma once

// What the Huffman symbols of a WSQ block stand for.
namespace whorl::wsq {

enum Symbol {
    /// 1 to here are runs of that many zeros.
    LongestDirectRun = 100,
    /// These six are followed by a magnitude or a run length of 8 or 16 bits.
    Positive8,
    Negative8,
    Positive16,
    Negative16,
    Run8,
    Run16,
    /// From here to HighestDirectBin, the bin's number plus DirectBinZero.
    LowestDirectBin,
    DirectBinZero = 180,
    HighestDirectBin = 254,
};

constexpr int bitsAfter(int symbol) {
    if (symbol < Positive8 || symbol > Run16)
        return 0;
    return symbol == Positive8 || symbol == Negative8 || symbol == Run8 ? 8 : 16;
}

} // namespace whorl::wsq
