#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/wsq/wsq.h"

namespace whorl {

void readWsq(ByteView file, PixelSink& sink) {
    const wsq::Header header = wsq::readHeader(file);
    StoredImage image{header.width, header.height};
    image.lossy = true;
    if (header.ppi)
        image.resolution = Resolution{*header.ppi, *header.ppi};
    if (sink.begin(image))
        sink.putAll(wsq::decode(file));
}

} // namespace whorl
