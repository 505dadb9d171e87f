#pragma once

#include <cstddef>
#include <span>

namespace whorl {

/// Puts the score model's verdict on the published scale: two unrelated prints reach a score of s about once
/// in 10^(s / 10) comparisons. A score is not a probability that two prints share a source.
double calibratedScore(float verdict);

/// One query print's best score against a subject, and how many comparisons it is the best of.
struct BestScore {
    double score = 0;
    std::size_t comparisons = 1;
};

/// One score, on the same scale, for several prints of one person against one subject (Fisher's method). A
/// plain sum would let ten chance scores outrank one true match.
double combinedScore(std::span<const BestScore> scores);

/// The score that an unrelated print reaches in about one search in a hundred of `gallerySize` prints.
/// It is never under 40.
double notableScore(std::size_t gallerySize);

} // namespace whorl
