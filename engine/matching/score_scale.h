#pragma once

#include <cstddef>

namespace whorl {

/// Puts the score model's verdict on the published scale: two unrelated prints reach a score of s about once
/// in 10^(s / 10) comparisons. A score is not a probability that two prints share a source.
double calibratedScore(float verdict);

/// The score that an unrelated print reaches in about one search in a hundred of `gallerySize` prints.
double notableScore(std::size_t gallerySize);

} // namespace whorl
