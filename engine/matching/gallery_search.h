#pragma once

#include "engine/core/job.h"
#include "engine/matching/gallery.h"
#include "engine/matching/probe.h"

#include <optional>

namespace whorl {

struct GalleryHit {
    std::size_t entry = 0;
    Comparison comparison;
};

/// Fetches an entry's PrintTemplate::detail, unless it has gone. Called on the searching thread only.
using DetailLoader = std::function<std::optional<Bytes>(std::size_t entry)>;

inline constexpr std::size_t usualShortlist = 200;

/// Screens `entries` on all cores, compares the most promising in full, and returns the best entry of each of
/// the `top` best groups, best first; ties go to the earlier entry.
std::vector<GalleryHit> searchGallery(const Probe& probe, const ScreeningSource& gallery,
                                      std::span<const std::size_t> entries, int top,
                                      const DetailLoader& loadDetail, const Job& job,
                                      std::size_t leastCompared = usualShortlist);

} // namespace whorl
