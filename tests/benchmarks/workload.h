#pragma once

#include "engine/core/grid.h"
#include "engine/synthesis/finger.h"

#include <QString>

#include <span>

namespace whorl::bench {

/// The prints, all at 500 ppi, that Whorl and every peer are timed on.
struct Workload {
    QString name;
    /// The probes, then prints of other people.
    std::vector<GreyImage> prints;
    /// One for each probe.
    std::vector<GreyImage> mates;

    std::span<const GreyImage> probes() const { return std::span(prints).first(mates.size()); }
    std::span<const GreyImage> strangers() const { return std::span(prints).subspan(mates.size()); }
};

struct WorkloadSize {
    int probes = 12;
    int strangers = 108;
};

/// Spread evenly over a folder's gallery.csv and probes.csv.
Workload folderWorkload(const QString& folder, WorkloadSize size);
Workload generatedWorkload(ImpressionKind kind, WorkloadSize size);

/// The print mirrored or not, turned, scaled and sheared, differently for each seed.
GreyImage variation(const GreyImage& print, std::uint64_t seed);

} // namespace whorl::bench
