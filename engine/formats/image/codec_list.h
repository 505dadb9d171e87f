#pragma once

#include "engine/formats/sparse/sparse_file.h"

#include <QStringList>

// Every codec, by the name that --codec takes. decodeImage() reads what any of them writes.
namespace whorl {

/// wsq, jpeg, jpeg2000, avif, sparse, sparse-classic.
QStringList codecNames();

/// Nothing for a codec that has no dictionary.
std::optional<SparseMethod> sparseMethodOf(const QString& codecName);

/// The sparse codecs use `dictionary` in place of the shipped one; the others ignore it. A codec works on the
/// calling thread alone, and may be used from several at once. Throws Error for an unknown name.
std::shared_ptr<const Codec> codecNamed(const QString& name,
                                        const std::optional<Dictionary>& dictionary = {});

} // namespace whorl
