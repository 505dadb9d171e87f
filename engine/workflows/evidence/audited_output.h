#pragma once

#include "engine/formats/io/file.h"
#include "engine/storage/audit.h"

namespace whorl {

/// Throws unless `path` can be written, and is not the case itself. Call it ahead of long work.
void checkOutput(const Case& source, const QString& path, Overwrite overwrite);

/// Writes the file and commits `event` with the file's name and hash: no file stays without its audit entry.
void writeAudited(Transaction& transaction, const QString& path, ByteView content, Overwrite overwrite,
                  AuditEvent event);

/// The same for a document, which a read-only case writes without an entry. Returns any warning.
QStringList writeDocument(Case& source, const QString& path, ByteView content, Overwrite overwrite,
                          AuditEvent event);

} // namespace whorl
