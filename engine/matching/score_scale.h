#pragma once

#include <cstddef>

namespace whorl {

/// The score that an unrelated print reaches in about one search in a hundred of `gallerySize` prints.
double notableScore(std::size_t gallerySize);

} // namespace whorl
