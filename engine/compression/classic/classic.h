#pragma once

#include "engine/compression/patch_account.h"
#include "engine/core/bytes.h"
#include "engine/core/job.h"

// The `sparse-classic` codec, without its file's header; the functions are as those of sparse/sparse.h.
namespace whorl::classic {

struct Model;

/// What encode() writes. Format 1 has the dictionary's static odds throughout, and no smoothing.
constexpr int newestFormat = 2;

Bytes encode(const Model& model, const GreyImage& image, std::size_t maxBytes, const Job& job);
GreyImage decode(const Model& model, int format, ByteView stream, int width, int height);
PatchAccount explain(const Model& model, int format, ByteView stream, int width, int height, int x, int y);

} // namespace whorl::classic
