#pragma once

#include "engine/core/job.h"
#include "engine/formats/ansi_nist/envelope.h"
#include "engine/formats/ansi_nist/outgoing.h"
#include "engine/formats/io/file.h"
#include "engine/storage/case.h"

// Subjects and marks as ANSI/NIST-ITL files for another agency.
namespace whorl {

struct ExportOptions {
    /// What is given is remembered in the case; what is empty is taken from there.
    ansi_nist::Routing routing;
    ansi_nist::ImagePacking packing;
    /// Adds a Type-9 record to each image that has minutiae.
    bool minutiae = true;
    /// See ansi_nist::Envelope.
    bool declareUtf8 = false;
    Overwrite overwrite = Overwrite::No;
    /// Of a subject, only the card with this id; 0 for all their samples.
    std::int64_t card = 0;
};

struct Exported {
    QString controlNumber;
    /// In file order.
    std::vector<int> recordTypes;
    QStringList warnings;
};

/// `given`, with what it leaves empty filled in from the case's last export. Ask for what is still empty.
ansi_nist::Routing rememberedRouting(const Case& source, const ansi_nist::Routing& given = {});

/// Each takes the case's next control number and adds an audit entry; if it throws, neither is kept.
Exported exportSubject(Case& source, const QString& subject, const QString& path,
                       const ExportOptions& options, const Job& job);
Exported exportMark(Case& source, const QString& mark, const QString& path, const ExportOptions& options,
                    const Job& job);

} // namespace whorl
