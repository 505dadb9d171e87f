#pragma once

#include "engine/compression/codec.h"
#include "engine/compression/patch_account.h"
#include "engine/formats/sparse/dictionary.h"

// Files of the two sparse codecs. decodeImage() reads them as it does any image.
namespace whorl {

struct SparseHeader {
    SparseMethod method = SparseMethod::Sparse;
    int format = 1;
    int width = 0;
    int height = 0;
    std::optional<double> ppi;
    QString dictionaryId;
};

/// The one that is written. Every format from 1 to this is read.
int newestSparseFormat(SparseMethod method);

/// By its signature alone.
std::optional<SparseMethod> detectSparseFile(ByteView file);

/// By its checksum too, which raw pixels that happen to start so would lack.
bool isWholeSparseFile(ByteView file);

/// Throws Error unless the whole file has its checksum.
SparseHeader readSparseHeader(ByteView file);

/// What precedes a file's checksum, made a whole file.
Bytes withChecksum(ByteView content);

/// Throws Error if the file is damaged, or its dictionary is not known.
GreyImage decodeSparseFile(ByteView file);

/// The patch that holds a pixel, which must be in the image. Takes up to the time of decoding the file.
PatchAccount explainPatch(ByteView file, int x, int y);

/// Makes the dictionary known, so that the codec's files can be decoded. Throws Error unless it serves
/// `method`.
std::shared_ptr<const Codec> sparseCodec(SparseMethod method, const Dictionary& dictionary);

} // namespace whorl
