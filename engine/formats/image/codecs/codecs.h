#pragma once

#include "engine/formats/image/pixel_sink.h"

// A reader for each format, and a writer for most. Use them through image_file.h.
namespace whorl {

void readAvif(ByteView file, PixelSink& sink);
void readBmp(ByteView file, PixelSink& sink);
void readCameraRaw(ByteView file, PixelSink& sink);
void readJpeg(ByteView file, PixelSink& sink);
void readJpeg2000(ByteView file, PixelSink& sink);
void readLosslessJpeg(ByteView file, PixelSink& sink);
void readPgm(ByteView file, PixelSink& sink);
void readPng(ByteView file, PixelSink& sink);
void readRawGrey(ByteView file, QSize size, PixelSink& sink);
void readSparse(ByteView file, PixelSink& sink);
void readTiff(ByteView file, int page, PixelSink& sink);
void readWsq(ByteView file, PixelSink& sink);

/// For a file that starts as a JPEG does.
bool isLosslessJpeg(ByteView file);
/// For a file that starts as a TIFF does, as most cameras' files do. Their preview must never pass for the
/// picture.
bool wrapsCameraRaw(ByteView file);
/// Whether LibRaw knows it.
bool isCameraRaw(ByteView file);
/// Whether `file` has every coded bit of `decoded`, its own pixels. False proves nothing: a whole file may
/// just have been coded with other settings than the usual ones.
bool isProvenWholeJpeg2000(ByteView file, const Raster& decoded);

/// `quantiser` runs from 0, the finest, to 63.
Bytes writeAvif(const GreyImage& grey, int quantiser, std::optional<double> ppi);
/// BMP and JPEG take 8 bits alone, and PGM grey alone.
Bytes writeBmp(const Raster& raster, std::optional<double> ppi);
/// `tablePercent` scales the standard's quantisation table: 100 is "quality 50", and 10 is "quality 95".
Bytes writeJpeg(const Raster& raster, int tablePercent, std::optional<double> ppi);
/// Lossless without `targetBytes`, which the file may pass by a little.
Bytes writeJpeg2000(const Raster& raster, std::optional<double> targetBytes, std::optional<double> ppi);
Bytes writeJpeg2000Codestream(const Raster& raster, std::optional<double> targetBytes);
Bytes writePgm(const Raster& raster);
Bytes writePng(const Raster& raster, std::optional<double> ppi);
Bytes writeTiff(const Raster& raster, std::optional<double> ppi);

} // namespace whorl
