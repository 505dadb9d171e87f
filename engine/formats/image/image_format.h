#pragma once

#include "engine/core/bytes.h"

#include <QStringList>

#include <optional>

namespace whorl {

/// Pgm stands for PBM and PPM too.
enum class ImageFormat {
    Png,
    Tiff,
    Jpeg,
    LosslessJpeg,
    Bmp,
    Pgm,
    Jpeg2000,
    Jpeg2000Codestream,
    Wsq,
    Avif,
    Sparse,
    SparseClassic,
    CameraRaw,
    /// A scanner's: an image a page.
    Pdf,
    RawGrey
};

/// Its pixels are drawn from a learned dictionary: they can look sharp where the print was not.
constexpr bool isReconstruction(ImageFormat format) {
    return format == ImageFormat::Sparse || format == ImageFormat::SparseClassic;
}

/// Told by content. Never RawGrey, which has no signature.
std::optional<ImageFormat> detectImageFormat(ByteView file);

/// The format that a file's ending asks for, in any letter case, among those that can be written.
std::optional<ImageFormat> imageFormatForWriting(const QString& path);

/// Stable, for JSON and storage: png, tiff, jpeg, lossless-jpeg, bmp, pgm, jpeg2000 (with its boxes or
/// without), wsq, avif, sparse, sparse-classic, camera-raw, pdf, raw.
QString imageFormatName(ImageFormat format);

/// Lower case and without the dot, the usual one first.
QStringList imageFileEndings(ImageFormat format);

/// Of every format, for file dialogs and folder scans.
QStringList imageFileEndings();

} // namespace whorl
