#pragma once

#include "engine/fusion/fusion.h"
#include "engine/workflows/indexing/print_search.h"
#include "engine/workflows/irises/iris_gallery.h"

namespace whorl {

/// The irises of one query against a gallery, as PrintSearch is for its fingerprints. `print` is an index
/// into `prints`, of one that is an iris.
class IrisSearch {
public:
    /// Of `scope`, the gallery of prints is not used.
    IrisSearch(const IrisGallery& gallery, const PrintScope& scope, std::span<const RankedPrint> prints,
               const Job& job);

    /// The best subjects, by way of the colours and the index that the options name.
    std::vector<PrintHit> search(std::size_t print, std::size_t top);
    /// Against all of one subject's irises that may show that eye; nothing if there is none.
    std::optional<PrintHit> against(std::size_t print, SubjectId subject) const;
    CodeDistances codeDistances(std::size_t print) const;

    /// Adds the irises to the search's counts, and says what was not done as asked.
    void describe(SavedSearch& search, QStringList& warnings) const;
    /// How many there would be without an index.
    std::size_t comparisons() const;

private:
    const IrisGallery::Selection& selection(std::size_t print) const;
    std::vector<std::size_t> nearInColour(std::size_t print) const;
    bool usesReferences() const;
    void keepNearByReferences(std::size_t print, std::vector<std::size_t>& entries);
    std::vector<PrintHit> compareAmong(std::size_t print, std::span<const std::size_t> entries,
                                       std::size_t top) const;

    const IrisGallery& gallery_;
    PrintScope scope_;
    std::span<const RankedPrint> prints_;
    const Job& job_;
    std::size_t gallerySize_;
    std::vector<std::size_t> compared_;
    std::optional<int> radius_;
};

} // namespace whorl
