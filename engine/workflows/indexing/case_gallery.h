#pragma once

#include "engine/storage/searches.h"
#include "engine/workflows/indexing/gallery_blocks.h"

namespace whorl {

/// Up to this many prints, screening them all is quick, and the default search uses no index.
inline constexpr std::size_t quicklyScreened = 20'000;

/// What a search holds in memory of a case's known fingerprints: who they are, their codes in the indexes
/// that have been used, and the screening records that have been read.
class CaseGallery {
public:
    /// Catches up with the case, and opens the index that these options need. Old templates are brought up to
    /// date first: in the case, or in memory if that is read-only.
    void prepare(Case& source, const SearchOptions& options, const Job& job);

    std::span<const GalleryBlock> blocks() const { return blocks_; }
    using PositionCounts = std::array<std::size_t, codeOf(Position::JointOrTip)>;
    /// Of the subjects on file, for 0; else of that investigation's elimination-only subjects.
    PositionCounts counts(InvestigationId eliminationIn) const;
    /// Null if it is not in the gallery.
    const RollEntry* find(SampleId sample) const;
    /// The one that prepare() opened last, if any.
    const CaseIndex* index() const { return index_ ? &*index_ : nullptr; }
    /// About prints that had to be left out.
    const QStringList& warnings() const { return warnings_; }

    // For these two the caller holds the lock on the case.
    /// Without bytes for a print that has been removed meanwhile. With `keep`, later calls need not read
    /// them.
    std::vector<GalleryBlock::Screening> screenings(const Case& source, std::span<const std::size_t> samples,
                                                    bool keep) const;
    /// Nothing for a print that has been removed meanwhile.
    std::optional<Bytes> detail(const Case& source, SampleId sample) const;

private:
    void catchUp(Case& source, const Job& job);
    std::pair<const GalleryBlock*, std::size_t> placeOf(SampleId sample) const;

    std::vector<GalleryBlock> blocks_;
    std::optional<CaseIndex> index_;
    TemplateOverlay rebuilt_;
    QStringList warnings_;
    /// Nothing while the blocks are incomplete.
    std::optional<Sha256> revision_;
    std::map<InvestigationId, PositionCounts> counts_;
    mutable std::size_t keptBytes_ = 0;
};

} // namespace whorl
