#pragma once

#include "engine/core/bytes.h"
#include "engine/storage/case.h"
#include "engine/storage/ids.h"
#include "engine/storage/sha256.h"

#include <optional>

namespace whorl {

std::optional<OriginalId> findOriginal(const Case& source, const Sha256& hash);

std::vector<OriginalId> listOriginals(const Case& source);

/// Stores the bytes, unless the case holds them already.
OriginalId storeOriginal(Transaction& transaction, ByteView bytes, const Sha256& hash);

/// Whether the stored bytes still have their hash.
bool originalIsWhole(const Case& source, OriginalId id);

/// The file as it was given. Throws if it no longer has its hash.
Bytes readOriginal(const Case& source, OriginalId id);

} // namespace whorl
