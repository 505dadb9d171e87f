#pragma once

#include "engine/core/grid.h"
#include "engine/formats/manifest/manifest.h"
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

/// The rows of a folder's gallery.csv or probes.csv.
std::vector<ManifestRow> galleryIn(const QString& folder);
std::vector<ManifestRow> probesIn(const QString& folder);

/// At most that many of the items, spread evenly.
template <class Item>
std::vector<Item> spreadOver(const std::vector<Item>& items, std::size_t most) {
    std::vector<Item> chosen(std::min(most, items.size()));
    for (std::size_t i = 0; i < chosen.size(); ++i)
        chosen[i] = items[i * items.size() / chosen.size()];
    return chosen;
}

/// Spread evenly over a folder's gallery.csv and probes.csv.
Workload folderWorkload(const QString& folder, WorkloadSize size);
Workload generatedWorkload(ImpressionKind kind, WorkloadSize size);

/// The print mirrored or not, turned, scaled and sheared, differently for each seed.
GreyImage variation(const GreyImage& print, std::uint64_t seed);

} // namespace whorl::bench
