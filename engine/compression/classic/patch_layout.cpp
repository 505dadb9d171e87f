#include "engine/compression/classic/patch_layout.h"

#include <algorithm>

namespace whorl::classic {

PatchLayout::PatchLayout(int width, int height, int side)
    : width_(width),
      side_(side),
      columns_(width / side),
      rows_(height / side),
      squares_(columns_ * rows_),
      leftovers_(width * height - squares_ * pixels()),
      stripWidth_(width % side),
      stripPixels_(stripWidth_ * rows_ * side) {}

PatchLayout::Pixel PatchLayout::pixelOf(int patch, int index) const {
    if (!isPacked(patch))
        return {patch % columns_ * side_ + index % side_, patch / columns_ * side_ + index / side_};
    const int leftover = std::min((patch - squares_) * pixels() + index, leftovers_ - 1);
    if (leftover < stripPixels_)
        return {columns_ * side_ + leftover % stripWidth_, leftover / stripWidth_};
    return {(leftover - stripPixels_) % width_, rows_ * side_ + (leftover - stripPixels_) / width_};
}

int PatchLayout::patchAt(int x, int y) const {
    if (y >= rows_ * side_)
        return squares_ + (stripPixels_ + (y - rows_ * side_) * width_ + x) / pixels();
    if (x >= columns_ * side_)
        return squares_ + (y * stripWidth_ + x - columns_ * side_) / pixels();
    return y / side_ * columns_ + x / side_;
}

std::array<int, 2> PatchLayout::neighbours(int patch) const {
    if (isPacked(patch) || patch < columns_)
        return {patch - 1, patch - 1};
    return {patch % columns_ == 0 ? patch - columns_ : patch - 1, patch - columns_};
}

Bytes PatchLayout::cut(const GreyImage& image, int patch) const {
    Bytes values(pixels());
    for (int index = 0, run = isPacked(patch) ? 1 : side_; index < pixels(); index += run) {
        const auto [x, y] = pixelOf(patch, index);
        std::copy_n(&image(x, y), run, &values[index]);
    }
    return values;
}

Bytes PatchLayout::cut(const GreyImage& image) const {
    Bytes patches(static_cast<std::size_t>(count()) * pixels());
    auto* out = patches.data();
    for (int patch = 0; patch < count(); ++patch)
        out = std::ranges::copy(cut(image, patch), out).out;
    return patches;
}

void PatchLayout::paste(int patch, ByteView values, GreyImage& image) const {
    const int real =
        isPacked(patch) ? std::min(pixels(), leftovers_ - (patch - squares_) * pixels()) : pixels();
    for (int index = 0, run = isPacked(patch) ? 1 : side_; index < real; index += run) {
        const auto [x, y] = pixelOf(patch, index);
        std::copy_n(&values[index], run, &image(x, y));
    }
}

} // namespace whorl::classic
