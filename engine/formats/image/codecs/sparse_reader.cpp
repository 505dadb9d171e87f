#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/sparse/sparse_file.h"

namespace whorl {

void readSparse(ByteView file, PixelSink& sink) {
    const SparseHeader header = readSparseHeader(file);
    if (sink.begin(lossyGreyImage(header.width, header.height, header.ppi)))
        sink.putAll(decodeSparseFile(file));
}

} // namespace whorl
