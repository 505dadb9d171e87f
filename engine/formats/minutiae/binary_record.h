#pragma once

#include "engine/formats/minutiae/minutiae_record.h"

// ISO 19794-2:2005 and ANSI 378-2004. They share a signature and differ in the header and the angle's unit.
namespace whorl {

std::optional<MinutiaeFormat> detectBinaryRecord(ByteView content);
std::vector<MinutiaeView> readBinaryRecord(ByteView content, MinutiaeFormat format,
                                           std::optional<double> ppi);
Bytes writeBinaryRecord(const MinutiaeView& view, MinutiaeFormat format);

} // namespace whorl
