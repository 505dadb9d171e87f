#pragma once

#include "engine/compression/patch_account.h"
#include "engine/core/bytes.h"
#include "engine/core/job.h"

// The `sparse` codec, without its file's header. The decoder throws Error for a stream that no encoder wrote.
namespace whorl::sparse {

struct Model;

/// The best stream of at most `maxBytes`; if there is none, the smallest.
Bytes encode(const Model& model, const GreyImage& image, std::size_t maxBytes, const Job& job);

GreyImage decode(const Model& model, ByteView stream, int width, int height);

/// The block that holds pixel (x, y), as it is before the filter.
PatchAccount explain(const Model& model, ByteView stream, int width, int height, int x, int y);

/// The model with its bases, spreads and odds moved towards what suits these images.
Model adapted(Model model, std::span<const GreyImage> images, const Job& job);

} // namespace whorl::sparse
