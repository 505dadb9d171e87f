#pragma once

#include "engine/storage/samples.h"

namespace whorl {

/// Stores or replaces a sample's template, with the version, quality, minutia count and pattern in `sample`.
void storeTemplate(Transaction& transaction, const Sample& sample, ByteView screening, ByteView detail);

/// Nothing if the sample has gone, or has no template of this version.
std::optional<Bytes> templateDetail(const Case& source, SampleId sample, int version);

/// The same for its screening record, which goes on the end of `bytes`.
bool appendScreening(const Case& source, SampleId sample, int version, Bytes& bytes);

/// Every sample that should have a template, and whether that still has its hash.
void walkTemplates(const Case& source, const std::function<void(SampleId sample, bool whole)>& visit);

/// Changes whenever the gallery may have, and differs between cases.
Sha256 galleryRevision(const Case& source);

} // namespace whorl
