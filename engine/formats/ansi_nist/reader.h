#pragma once

#include "engine/formats/ansi_nist/transaction.h"
#include "engine/formats/io/byte_reader.h"

namespace whorl::ansi_nist {

/// Reads the fixed header of a binary record of this type, after its length.
std::vector<Field> readBinaryHeader(ByteReader& reader, int type);

} // namespace whorl::ansi_nist
