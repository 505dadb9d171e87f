#pragma once

#include "engine/storage/samples.h"

namespace whorl {

/// Stores or replaces a sample's template, with the version, quality, minutia count and pattern in `sample`.
void storeTemplate(Transaction& transaction, const Sample& sample, ByteView screening, ByteView detail);

/// Nothing if the sample has gone, or has no template of this version.
std::optional<Bytes> templateDetail(const Case& source, SampleId sample, int version);

/// Every sample that should have a template, and whether that still has its hash.
void walkTemplates(const Case& source, const std::function<void(SampleId sample, bool whole)>& visit);

/// A known print, as a search needs it.
struct GalleryRow {
    SampleId sample = 0;
    SubjectId subject = 0;
    Position position = Position::Unknown;
    /// 0 for a subject on file.
    InvestigationId eliminationIn = 0;
    int templateVersion = 0;
    ByteView screening;
};

/// Every known print that has a template, in the order of enrolment.
void forEachGalleryRow(const Case& source, const std::function<void(const GalleryRow&)>& visit);

/// Changes whenever the gallery may have, and differs between cases.
Sha256 galleryRevision(const Case& source);

} // namespace whorl
