#pragma once

#include "engine/compression/patch_account.h"
#include "engine/core/bytes.h"
#include "engine/core/job.h"

// The `sparse-classic` codec, without its file's header; the functions are as those of sparse/sparse.h.
namespace whorl::classic {

struct Model;

Bytes encode(const Model& model, const GreyImage& image, std::size_t maxBytes, const Job& job);
GreyImage decode(const Model& model, ByteView stream, int width, int height);
PatchAccount explain(const Model& model, ByteView stream, int width, int height, int x, int y);

} // namespace whorl::classic
