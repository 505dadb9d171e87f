#pragma once

#include "tests/benchmarks/support/timing.h"
#include "tests/benchmarks/support/workload.h"

namespace whorl::bench {

struct GallerySize {
    std::size_t entries = 10'000;
    /// How many variations of the strangers' prints are extracted. They are repeated to fill the gallery.
    std::size_t distinct = 1'000;
};

struct ThreadTimings {
    Timing oneThread;
    Timing allThreads;
};

struct OwnSpeed {
    /// For one print, from its pixels to its template.
    ThreadTimings extraction;
    Timing probePreparation;
    /// For one prepared probe against the whole gallery, to a list of 20.
    ThreadTimings search;
    std::size_t gallerySize = 0;
    int matesRankedFirst = 0;
};

OwnSpeed timeWhorl(const Workload& workload, GallerySize size, int rounds);

} // namespace whorl::bench
