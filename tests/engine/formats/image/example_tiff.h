#pragma once

#include "engine/formats/image/codecs/tiff_file.h"

#include <QSize>

namespace whorl::test {

using TiffTags = std::vector<std::pair<std::uint32_t, int>>;

/// Later tags overrule those of 8-bit grey. Each block is a strip or a tile.
inline void addTiffPage(TiffFile& tiff, QSize size, const TiffTags& tags, std::vector<Bytes> blocks) {
    const TiffTags usual{{TIFFTAG_IMAGEWIDTH, size.width()},
                         {TIFFTAG_IMAGELENGTH, size.height()},
                         {TIFFTAG_BITSPERSAMPLE, 8},
                         {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
                         {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK}};
    for (const TiffTags& list : {usual, tags})
        for (const auto& [tag, value] : list)
            TIFFSetField(tiff, tag, value);
    const auto write = TIFFIsTiled(tiff) ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip;
    for (std::size_t block = 0; block < blocks.size(); ++block)
        tiff.check(write(tiff, block, blocks[block].data(), blocks[block].size()) > 0);
    tiff.check(TIFFWriteDirectory(tiff));
}

} // namespace whorl::test
