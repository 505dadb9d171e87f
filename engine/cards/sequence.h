#pragma once

#include "engine/core/position.h"

#include <cstddef>
#include <functional>
#include <vector>

// Whether a card's rolled prints are in the order that its plain impressions show.
namespace whorl {

struct SequencePrint {
    /// Of its block: 1 to 10 for a rolled print, 11 to 15 for a plain finger.
    Position position = Position::Unknown;
    int quality = 0;
};

struct SequenceVerdict {
    enum class State : std::uint8_t { Verified, Unverified, OutOfSequence };

    /// Unverified: it, or its counterpart, is too poor or missing.
    State state = State::Unverified;
    /// The finger that it shows; its block's position if that cannot be told.
    Position finger = Position::Unknown;
    /// If it is out of sequence, the block that it belongs in.
    Position belongs = Position::Unknown;
    /// The other block in which the same finger was rolled.
    Position repeats = Position::Unknown;
    /// It and its counterpart are both clear, and yet unlike.
    bool unlike = false;
};

/// `prints` lists the fingers of one plain impression from left to right. `score` compares a rolled print
/// with any other, by their indexes. Returns a verdict for each print.
std::vector<SequenceVerdict> checkSequence(const std::vector<SequencePrint>& prints,
                                           const std::function<double(std::size_t, std::size_t)>& score);

/// Two prints of at least this quality overlap enough that a score under `unlikeScore` means two fingers.
inline constexpr int clearQuality = 60;
inline constexpr double unlikeScore = 25;
/// Unrelated prints reach this once in 10,000 comparisons.
inline constexpr double alikeScore = 40;

} // namespace whorl
