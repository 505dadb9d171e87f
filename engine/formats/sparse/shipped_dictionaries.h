#pragma once

#include "engine/core/bytes.h"

// The dictionary files of resources/models, linked into the program.
namespace whorl {

ByteView shippedSparseFile();
ByteView shippedClassicFile();

} // namespace whorl
