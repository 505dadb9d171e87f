#pragma once

#include "engine/formats/image/codecs/memory_file.h"

#include <QString>

#include <bit>
#include <tiffio.h>

namespace whorl {

/// A libtiff handle on bytes in memory, which keeps the first complaint instead of printing it.
class TiffFile {
public:
    /// For writing.
    explicit TiffFile(std::endian order = std::endian::native);
    explicit TiffFile(ByteView content);
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;
    ~TiffFile();

    /// Null if the first directory cannot be read.
    operator TIFF*() const { return tiff_; }

    /// The tag's value, or the format's default for it, or else `otherwise`.
    template <class T>
    T field(std::uint32_t tag, T otherwise = {}) const {
        TIFFGetFieldDefaulted(tiff_, tag, &otherwise);
        return otherwise;
    }

    /// Throws unless a libtiff call `succeeded` and met no damage on the way.
    void check(bool succeeded);
    Bytes finish();

private:
    void open(const char* mode);

    MemoryFile file_;
    TIFF* tiff_ = nullptr;
    QString complaint_;
    bool damaged_ = false;
};

/// The offset of each page's directory.
std::vector<toff_t> findTiffPages(TiffFile& tiff);

} // namespace whorl
