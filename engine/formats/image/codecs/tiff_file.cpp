#include "engine/formats/image/codecs/tiff_file.h"

#include "engine/formats/image/image_text.h"

#include <QScopeGuard>

#include <string_view>

namespace whorl {
namespace {

/// These decoders report lost pixels and go on, as does the reader of a tag that was cut off.
bool meansLostData(std::string_view module, std::string_view message) {
    return module.starts_with("JPEGLib") || module.starts_with("Fax3Decode") ||
           module.starts_with("Fax4Decode") || module.starts_with("PackBitsDecode") ||
           message.starts_with("IO error");
}

} // namespace

TiffFile::TiffFile(std::endian order) {
    open(order == std::endian::big ? "wb" : "wl");
}

TiffFile::TiffFile(ByteView content) : file_{content} {
    open("r");
}

TiffFile::~TiffFile() {
    if (tiff_)
        TIFFClose(tiff_);
}

void TiffFile::open(const char* mode) {
    constexpr auto onError = [](TIFF*, void* user, const char* module, const char* format, va_list values) {
        auto* self = static_cast<TiffFile*>(user);
        if (self->complaint_.isEmpty())
            self->complaint_ = QString::vasprintf(format, values);
        self->damaged_ |= meansLostData(module ? module : "", format);
        return 1;
    };
    const auto onWarning = [](TIFF* tiff, void* user, const char* module, const char* format,
                              va_list values) {
        return meansLostData(module ? module : "", format)
                   ? decltype(onError){}(tiff, user, module, format, values)
                   : 1;
    };
    const auto read = [](thandle_t file, void* out, tmsize_t count) -> tmsize_t {
        return MemoryFile::of(file).read(out, count);
    };
    const auto write = [](thandle_t file, void* bytes, tmsize_t count) -> tmsize_t {
        return MemoryFile::of(file).write(bytes, count);
    };
    const auto seek = [](thandle_t handle, toff_t offset, int from) -> toff_t {
        MemoryFile& file = MemoryFile::of(handle);
        return file.position = offset + (from == SEEK_CUR   ? file.position
                                         : from == SEEK_END ? file.content.size()
                                                            : 0);
    };
    const auto size = [](thandle_t file) -> toff_t { return MemoryFile::of(file).content.size(); };
    const auto map = [](thandle_t file, void** start, toff_t* count) {
        *start = const_cast<std::uint8_t*>(MemoryFile::of(file).content.data());
        *count = MemoryFile::of(file).content.size();
        return 1;
    };
    TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
    const auto release = qScopeGuard([&] { TIFFOpenOptionsFree(options); });
    TIFFOpenOptionsSetErrorHandlerExtR(options, onError, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options, onWarning, this);
    tiff_ = TIFFClientOpenExt(
        "TIFF", mode, &file_, read, write, seek, [](thandle_t) { return 0; }, size, map,
        [](thandle_t, void*, toff_t) {}, options);
}

void TiffFile::check(bool succeeded) {
    if (!succeeded || damaged_)
        failDamaged("TIFF",
                    complaint_.isEmpty() ? ImageText::tr("its directory cannot be followed") : complaint_);
    complaint_.clear();
}

Bytes TiffFile::finish() {
    check(TIFFFlush(tiff_));
    TIFFClose(std::exchange(tiff_, nullptr));
    return std::move(file_.written);
}

} // namespace whorl
