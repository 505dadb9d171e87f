#pragma once

#include "engine/core/job.h"
#include "engine/matching/gallery.h"
#include "engine/matching/print_template.h"
#include "engine/storage/samples.h"

#include <map>

namespace whorl {

/// A case's known prints in memory, as the matcher screens them.
class CaseGallery {
public:
    struct Entry {
        SampleId sample = 0;
        Position position = Position::Unknown;
        /// 0 for a subject on file.
        InvestigationId eliminationIn = 0;
    };

    /// Brings old templates up to date first: in the case, or in memory if that is read-only.
    CaseGallery(Case& source, const Job& job);

    bool isCurrent(const Case& source) const;
    const Gallery& records() const { return records_; }
    const std::vector<Entry>& entries() const { return entries_; }
    /// About prints that had to be left out.
    const QStringList& warnings() const { return warnings_; }

    /// Nothing if the print has been removed since the gallery was loaded.
    std::optional<Bytes> detail(const Case& source, std::size_t entry) const;

private:
    Gallery records_;
    std::vector<Entry> entries_;
    std::map<SampleId, PrintTemplate> rebuilt_;
    QStringList warnings_;
    Sha256 revision_{};
};

} // namespace whorl
