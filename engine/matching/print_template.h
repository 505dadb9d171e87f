#pragma once

#include "engine/core/bytes.h"
#include "engine/core/features.h"

namespace whorl {

/// Rises whenever the extractor, the descriptors or the layout change. Stored templates of another version
/// are made again from their originals.
inline constexpr int templateVersion = 2;

/// A print as the matcher needs it, in the form that a case stores.
struct PrintTemplate {
    /// What a search holds in memory for every print: about 2 KB.
    Bytes screening;
    /// All the features, read only for the prints that survive screening.
    Bytes detail;
};

/// Takes the extractor's features, or bare minutiae from a record.
PrintTemplate makeTemplate(const PrintFeatures& features);

/// The features in a template's detail; a MinutiaPair indexes these minutiae. Throws Error if it is damaged.
PrintFeatures templateFeatures(ByteView detail);

} // namespace whorl
