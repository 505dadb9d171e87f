#pragma once

#include "engine/formats/io/file.h"

#include <QImage>

#include <map>

namespace whorl {

/// A PDF's images, packed as PNG packs them. Qt would store grey as RGB without a predictor, which takes ten
/// times as long and twice the room; so it is given stand-ins, which are replaced in the finished file.
class PackedImages {
public:
    /// What to draw in its place.
    QImage standInFor(const QImage& image);

    QByteArray putInto(const QByteArray& pdf);

private:
    /// By their PNG files, so that an image that is drawn twice is stored once.
    std::map<Bytes, QImage> standIns_;
};

} // namespace whorl
