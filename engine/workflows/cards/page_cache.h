#pragma once

#include "engine/formats/image/image_file.h"
#include "engine/storage/sha256.h"

#include <functional>

namespace whorl {

/// A part of the file with this hash, in grey. The last few are kept, so that a card's prints cost one
/// decoding between them: while one thread runs `decode`, the others wait for it.
std::shared_ptr<const DecodedImage> cachedPage(const Sha256& file, int part,
                                               const std::function<DecodedImage()>& decode);

/// After a removal.
void forgetCachedPages();

} // namespace whorl
