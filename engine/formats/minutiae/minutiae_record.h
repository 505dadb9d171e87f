#pragma once

#include "engine/core/bytes.h"
#include "engine/core/features.h"
#include "engine/core/position.h"

#include <QString>

// Files that hold minutiae and no image. In memory they follow engine/core/features.h (500 ppi, y down,
// clockwise radians), whatever the file's own conventions.
namespace whorl {

enum class MinutiaeFormat : std::uint8_t { Iso19794, Ansi378, Xyt };

/// For .xyt and ANSI/NIST Type 9; the two binary formats hold at most 255 a view.
inline constexpr int maxRecordMinutiae = 5000;

/// One view of one finger.
struct MinutiaeView {
    /// Without a ridge field. Quality is the record's own, or 50 where it gives none.
    PrintFeatures features;
    Position position = Position::Unknown;
    /// The ANSI/NIST impression type: 0 and 2 plain, 1 and 3 rolled, 4 to 7 marks.
    int impression = 0;
};

/// Told by content; nothing if it is none of the three.
std::optional<MinutiaeFormat> detectMinutiaeFormat(ByteView content);

/// By file ending (.iso, .ansi, .xyt), for writing.
std::optional<MinutiaeFormat> minutiaeFormatForPath(const QString& path);

/// "ISO 19794-2:2005", "ANSI 378-2004" or "NBIS xyt".
QString minutiaeFormatName(MinutiaeFormat format);

/// At least one view. `ppi` overrules the record's resolution; an .xyt states none, and NBIS works at 500.
/// Throws an Error that names the place (the caller adds the file).
std::vector<MinutiaeView> readMinutiaeRecord(ByteView content, std::optional<double> ppi = {});

/// At 500 ppi; the binary formats take the best 255 minutiae.
Bytes writeMinutiaeRecord(const MinutiaeView& view, MinutiaeFormat format);

} // namespace whorl
