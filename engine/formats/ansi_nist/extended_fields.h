#pragma once

#include <array>

// What the reader and the writer of the Extended Feature Set agree on.
namespace whorl::ansi_nist::efs {

enum FieldNumber : int {
    Region = 300,
    Orientation = 301,
    FingerPosition = 302,
    TonalReversal = 314,
    LateralReversal = 315,
    Cores = 320,
    Deltas = 321,
    Minutiae = 331,
    RidgeCounts = 333,
    Method = 350,
    ExaminerAssessment = 353,
    RidgePaths = 373,
    Annotations = 902,
};

/// Lengths are in hundredths of a millimetre.
inline constexpr double unitsPerInch = 2540;

/// By Assessment, and by the first three of PointKind.
inline constexpr std::array assessmentCodes{"", "VALUE", "LIMITED", "NOVALUE", "NONPRINT"};
inline constexpr std::array minutiaCodes{"E", "B", "X"};

/// The 2011 edition has no field for a confidence, a placed note or a count between any two places. They go
/// into annotations of ours, in words that a person can read too, and never translated:
///   Yellow in 9.331: 2 7      Late in 9.320: 1      Note at 120,340: text      Count from 1,2 to 3,4: 5
inline constexpr char annotator[] = "Whorl";
/// By Confidence; green goes without saying.
inline constexpr std::array confidenceWords{"Green", "Yellow", "Red"};
inline constexpr char lateWord[] = "Late";

} // namespace whorl::ansi_nist::efs
