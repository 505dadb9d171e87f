#include "engine/matching/score_scale.h"

#include <algorithm>
#include <cmath>

namespace whorl {

double calibratedScore(float verdict) {
    return std::round(std::max(0.0, 20.0 + verdict) * 100) / 100;
}

double notableScore(std::size_t gallerySize) {
    return 10 * std::log10(100.0 * static_cast<double>(std::max<std::size_t>(gallerySize, 1)));
}

} // namespace whorl
