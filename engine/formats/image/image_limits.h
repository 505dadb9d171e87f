#pragma once

#include <cstdint>

namespace whorl {

constexpr std::int64_t maxImagePixels = 300'000'000;
constexpr int maxImageSide = 65'535;
constexpr int maxImagePages = 10'000;

/// Throws for an image without pixels, or past the limits.
void checkImageSize(std::int64_t width, std::int64_t height);

/// Throws unless `page`, counted from 0, is one of `pageCount`.
void checkPage(int page, int pageCount);

} // namespace whorl
