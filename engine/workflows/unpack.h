#pragma once

#include "engine/core/job.h"
#include "engine/formats/io/file.h"

#include <QStringList>

namespace whorl {

struct Unpacked {
    /// Names within the folder, in the records' order; fields.json comes last.
    QStringList files;
    /// For each image that could not be decoded, why. Its bytes are written as they are.
    QStringList problems;
};

/// Writes an ANSI/NIST file's images as PNG, other binary data as .bin, and all its fields as fields.json.
/// Makes the folder, and writes nothing if it would have to replace a file without leave.
Unpacked unpackTransaction(const QString& path, const QString& folder, Overwrite overwrite, const Job& job);

} // namespace whorl
