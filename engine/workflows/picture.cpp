#include "engine/workflows/picture.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/formats/sparse/known_dictionaries.h"

namespace whorl {
namespace {

ImageOptions pictureOptions(const PrintSource& source) {
    return {.page = source.part.value_or(0), .rawSize = source.rawSize};
}

std::optional<Raster> colourOfFile(ByteView file, const ImageOptions& options) {
    if (options.rawSize || !detectImageFormat(file) || readImageInfo(file, options).channels == 1)
        return std::nullopt;
    return decodeRaster(file, options).raster;
}

} // namespace

DecodedRaster openPicture(const PrintSource& source) {
    const Bytes file = readFile(source.path);
    return naming(source.path, [&] {
        seekDictionaryBeside(file, source.path);
        return decodeRaster(file, pictureOptions(source));
    });
}

std::optional<Raster> colourOf(const PrintSource& source) {
    return colourOfFile(readFile(source.path), pictureOptions(source));
}

std::optional<Raster> colourOf(const Case& source, const Sample& sample) {
    if (!sample.hasImage || sample.rawGrey || sample.cut)
        return std::nullopt;
    return colourOfFile(readOriginal(source, sample.original), {.page = sample.part});
}

} // namespace whorl
