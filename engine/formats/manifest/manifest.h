#pragma once

#include "engine/core/bytes.h"
#include "engine/core/position.h"

#include <QDate>
#include <QString>

#include <vector>

namespace whorl {

inline constexpr std::size_t maxManifestBytes = 256'000'000;
inline constexpr std::size_t maxManifestRows = 2'000'000;

/// One sample to enrol or search with. What the manifest leaves out is empty.
struct ManifestRow {
    /// Joined to the manifest's folder. Whether it exists is not checked.
    QString file;
    QString subject;
    std::optional<Position> position;
    std::optional<double> ppi;
    /// Rows that share it are one person's samples.
    QString query;
    /// In the manifest, from 1; 0 for a row that came from a file-name pattern.
    int line = 0;
    /// For cards alone: the page, from 0, and when the prints were taken.
    std::optional<int> page = {};
    QDate taken = {};

    bool operator==(const ManifestRow&) const = default;
};

enum class ManifestUse : std::uint8_t {
    /// Every row needs a subject.
    Enrolment,
    Search,
    /// As Enrolment, with the columns page and date too.
    Cards,
};

/// Reads a manifest as a spreadsheet may have saved it. Throws an Error that names file, line and cause.
std::vector<ManifestRow> readManifest(const QString& path, ManifestUse use);

/// The same from memory; files are taken relative to `folder`, and errors name the line only.
std::vector<ManifestRow> parseManifest(ByteView content, const QString& folder, ManifestUse use);

/// A resolution as people type it ("500", "1,000", "500,0 dpi"); nothing outside 50 to 20,000.
std::optional<double> ppiFromText(const QString& text);

} // namespace whorl
