#pragma once

#include <cstdint>
#include <optional>

namespace whorl {

/// Where on the body a sample comes from. Friction ridges carry their ANSI/NIST-ITL position code, named here
/// or not. Cases store these numbers, so they never change.
enum class Position : std::int16_t {
    Unknown = 0,
    RightThumb,
    RightIndex,
    RightMiddle,
    RightRing,
    RightLittle,
    LeftThumb,
    LeftIndex,
    LeftMiddle,
    LeftRing,
    LeftLittle,
    PlainRightThumb,
    PlainLeftThumb,
    PlainRightFour,
    PlainLeftFour,
    PlainThumbs,
    RightExtraDigit,
    LeftExtraDigit,
    UnknownFrictionRidge,
    JointOrTip,
    UnknownPalm,
    /// 1000 plus the eye label of field 17.003.
    Iris = 1000,
    RightIris,
    LeftIris,
};

constexpr int codeOf(Position position) {
    return static_cast<int>(position);
}

/// The position with this friction-ridge code (the standard's table ends at 86).
constexpr std::optional<Position> frictionRidgePosition(int code) {
    return code >= 0 && code <= 86 ? std::optional(static_cast<Position>(code)) : std::nullopt;
}

constexpr bool isIris(Position position) {
    return position >= Position::Iris;
}

/// Palms, and the rarer codes from 20 up (soles, pairs of fingers).
constexpr bool isPalm(Position position) {
    return position >= Position::UnknownPalm && !isIris(position);
}

/// Several fingers in one plain impression.
constexpr bool isSlap(Position position) {
    return position >= Position::PlainRightFour && position <= Position::PlainThumbs;
}

/// A print of one or more fingertips, or an unknown print: what the matcher searches.
constexpr bool isFingerprint(Position position) {
    return position < Position::JointOrTip;
}

/// Bit n is set if the print may show finger n (1 to 10). Bit 0 stands for an extra digit.
constexpr unsigned possibleFingers(Position position) {
    switch (position) {
    case Position::Unknown:
    case Position::UnknownFrictionRidge:
        return 0b11111'11111'1;
    case Position::PlainRightThumb:
        return 0b00000'00001'0;
    case Position::PlainLeftThumb:
        return 0b00001'00000'0;
    case Position::PlainRightFour:
        return 0b00000'11110'0;
    case Position::PlainLeftFour:
        return 0b11110'00000'0;
    case Position::PlainThumbs:
        return 0b00001'00001'0;
    case Position::RightExtraDigit:
    case Position::LeftExtraDigit:
        return 1;
    default:
        return position <= Position::LeftLittle ? 1U << codeOf(position) : 0;
    }
}

/// Whether a search for `wanted` should look at a print enrolled as `enrolled`.
constexpr bool mayShowSameFinger(Position wanted, Position enrolled) {
    return (possibleFingers(wanted) & possibleFingers(enrolled)) != 0;
}

} // namespace whorl
