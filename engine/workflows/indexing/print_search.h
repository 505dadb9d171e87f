#pragma once

#include "engine/fusion/fusion.h"
#include "engine/workflows/indexing/case_gallery.h"
#include "engine/workflows/internal/print_probe.h"

namespace whorl {

struct IrisProbe;

/// One trait of a query: a print's probe, and that of its mirror image if asked for; or else an iris's.
struct RankedPrint {
    std::vector<PrintProbe> probes;
    Position position = Position::Unknown;
    std::shared_ptr<const IrisProbe> iris = {};
};

struct PrintScope {
    /// Prepared for `options`.
    const CaseGallery& gallery;
    const Case& source;
    /// Held while the case is read.
    std::mutex& caseLock;
    const SearchOptions& options;
    /// The investigation whose elimination-only subjects are searched; 0 for the subjects on file.
    InvestigationId eliminationIn = 0;
};

/// One query print against the subject's print that is most like it.
struct PrintHit {
    SubjectId subject = 0;
    PrintMatch match;
    /// How many comparisons with that subject it is the best of; counted only by against().
    std::size_t comparisons = 1;
};

/// The fingerprints of one query against a gallery. A print that another program removes meanwhile is left
/// out.
class PrintSearch {
public:
    PrintSearch(const PrintScope& scope, std::span<const RankedPrint> prints, const Job& job);

    /// The best subjects for this print, up to the options' `top`, by way of the index that they name.
    std::vector<PrintHit> search(std::size_t print);
    /// This print against all of one subject's that may show its finger; nothing if there is none.
    std::optional<PrintHit> against(std::size_t print, SubjectId subject) const;
    /// By reference codes, which must be the index that the gallery has open.
    CodeDistances codeDistances(std::size_t print) const;
    /// How many there would be without an index.
    std::size_t comparisons() const;

    /// Once every print has been searched: fills in the gallery's size, how much of it was compared, and the
    /// index that chose that.
    void describe(SavedSearch& search) const;

private:
    bool isEligible(const RollEntry& entry, std::size_t print) const {
        return entry.eliminationIn == scope_.eliminationIn &&
               (wanted_[print] >> codeOf(entry.position) & 1) != 0;
    }
    /// These three give sample numbers, in order.
    std::vector<std::size_t> retrieve(std::size_t print, const PrintProbe& probe);
    std::vector<std::size_t> everyEligible(std::size_t print) const;
    std::vector<std::size_t> retrieveByIndex(std::size_t print, const PrintProbe& probe, std::size_t count);
    std::vector<PrintHit> compareAmong(std::size_t print, const PrintProbe& probe,
                                       std::span<const std::size_t> samples, int top) const;

    PrintScope scope_;
    std::span<const RankedPrint> prints_;
    const Job& job_;
    std::size_t gallerySize_ = 0;
    /// For each print: a bit for each position that may show its finger, and how many of the gallery are
    /// there.
    std::vector<unsigned> wanted_;
    std::vector<std::size_t> eligible_;
    std::vector<std::size_t> compared_;
    std::optional<IndexMethod> used_;
    std::optional<int> radius_;
};

} // namespace whorl
