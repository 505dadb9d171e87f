#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/wsq/wsq.h"

namespace whorl {

void readWsq(ByteView file, PixelSink& sink) {
    const wsq::Header header = wsq::readHeader(file);
    if (sink.begin(lossyGreyImage(header.width, header.height, header.ppi)))
        sink.putAll(wsq::decode(file));
}

} // namespace whorl
