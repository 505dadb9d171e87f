#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/image_text.h"

#include <libraw/libraw.h>

#include <memory>

namespace whorl {
namespace {

void checkCameraRaw(int status) {
    if (status == LIBRAW_UNSUFFICIENT_MEMORY)
        throw std::bad_alloc();
    if (status == LIBRAW_FILE_UNSUPPORTED)
        fail(ImageText::tr(
            "this camera's RAW format is not supported, or the file is damaged; save it as TIFF or DNG"));
    if (status != LIBRAW_SUCCESS)
        failDamaged("RAW", QString::fromLatin1(libraw_strerror(status)));
}

int openCameraRaw(LibRaw& raw, ByteView file) {
    // Damage is counted by error_count(); the default handler would print it as well.
    raw.set_dataerror_handler(nullptr, nullptr);
    libraw_output_params_t& develop = raw.imgdata.params;
    develop.output_bps = 16;
    develop.use_camera_wb = 1;
    // Brighten until the lightest pixel is white, and clip none.
    develop.auto_bright_thr = 0;
    return raw.open_buffer(const_cast<std::uint8_t*>(file.data()), file.size());
}

} // namespace

bool isCameraRaw(ByteView file) {
    return openCameraRaw(*std::make_unique<LibRaw>(), file) == LIBRAW_SUCCESS;
}

void readCameraRaw(ByteView file, PixelSink& sink) {
    const auto raw = std::make_unique<LibRaw>();
    checkCameraRaw(openCameraRaw(*raw, file));
    checkImageSize(raw->imgdata.sizes.raw_width, raw->imgdata.sizes.raw_height);
    checkCameraRaw(raw->adjust_sizes_info_only());
    StoredImage image{raw->imgdata.sizes.iwidth, raw->imgdata.sizes.iheight,
                      PixelLayout::plain(raw->imgdata.idata.colors == 1 ? 1 : 3, 16)};
    image.fromCamera = true;
    if (!sink.begin(image))
        return;

    // Working out the size spoils the state that developing needs. Opening alone would leak the first stream.
    raw->recycle();
    checkCameraRaw(openCameraRaw(*raw, file));
    checkCameraRaw(raw->unpack());
    checkCameraRaw(raw->error_count() > 0 ? LIBRAW_DATA_ERROR : raw->dcraw_process());
    int status = LIBRAW_SUCCESS;
    const std::unique_ptr<libraw_processed_image_t, decltype(&LibRaw::dcraw_clear_mem)> picture(
        raw->dcraw_make_mem_image(&status), LibRaw::dcraw_clear_mem);
    checkCameraRaw(picture ? status : LIBRAW_UNSUFFICIENT_MEMORY);
    if (picture->width != image.width || picture->height != image.height ||
        picture->colors != image.layout.samples)
        checkCameraRaw(LIBRAW_FILE_UNSUPPORTED);
    const std::uint8_t* pixels = picture->data;
    for (int y = 0; y < image.height; ++y)
        sink.putRow(y, pixels + y * image.width * picture->colors * 2);
}

} // namespace whorl
