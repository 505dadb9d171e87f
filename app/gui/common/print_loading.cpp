#include "app/gui/common/print_loading.h"

#include "app/gui/common/message_text.h"
#include "app/gui/irises/eye_scene.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/examination/mark_study.h"
#include "engine/workflows/extract.h"
#include "engine/workflows/picture.h"
#include "engine/workflows/stored_print.h"
#include "engine/workflows/wording.h"

namespace whorl {
namespace {

std::optional<Raster> colourAt(const PrintOrigin& origin) {
    if (origin.sample == 0)
        return colourOf(origin.file);
    const Case source(origin.casePath);
    return colourOf(source, requireSample(source, origin.sample));
}

std::optional<ExaminedPrint> examinedAt(const PrintOrigin& origin) {
    if (origin.sample == 0)
        return std::nullopt;
    const Case source(origin.casePath);
    return examinedPrint(source, requireSample(source, origin.sample), origin.search, origin.mirrored);
}

LoadedPrint loadedAsExamined(ExaminedPrint examined) {
    auto scene = std::make_shared<PrintScene>();
    scene->image = ImagePyramid(toQImage(examined.print.image));
    scene->ppi = examined.print.ppi;
    scene->features = examined.print.features;
    scene->mirrored = examined.attitude.mirrored;
    scene->inverted = examined.attitude.inverted;
    scene->treatments = examined.treatments;
    return {std::make_shared<const Print>(std::move(examined.print)), scene, {}};
}

LoadedPrint loadedAsPrint(const PrintOrigin& origin) {
    if (auto examined = examinedAt(origin))
        return loadedAsExamined(std::move(*examined));
    auto print = std::make_shared<const Print>(printAt(origin));
    if (print->eye) {
        const std::shared_ptr<PrintScene> scene = sceneOfEye(*print->eye);
        if (print->reconstruction)
            scene->treatments << reconstructionLabel();
        return {print, scene, {}};
    }
    const std::optional<Raster> colour = print->image.empty() ? std::nullopt : colourAt(origin);
    const bool inColour = colour && colour->width() == print->image.width();
    auto scene = std::make_shared<PrintScene>();
    scene->image = ImagePyramid(inColour ? imageOfRaster(*colour).mirrored(origin.mirrored, false)
                                         : toQImage(print->image));
    scene->ppi = print->ppi;
    scene->features = print->features;
    scene->mirrored = origin.mirrored;
    if (print->reconstruction)
        scene->treatments << reconstructionLabel();
    return {print, scene, {}};
}

std::shared_ptr<const PrintScene> pictureScene(const PrintSource& file, bool trustTag) {
    try {
        DecodedRaster picture = openPicture(file);
        auto scene = std::make_shared<PrintScene>();
        scene->image = ImagePyramid(imageOfRaster(std::move(picture.raster)));
        scene->ppi = file.ppi || !trustTag ? file.ppi : picture.info.ppi;
        if (isReconstruction(picture.info.format))
            scene->treatments << reconstructionLabel();
        return scene;
    } catch (const Error&) {
        return {};
    }
}

} // namespace

QImage imageOfRaster(Raster raster) {
    const QImage::Format format = raster.channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888;
    const QSize size(raster.width(), raster.height());
    if (raster.bits == 8) {
        auto* pixels = new GreyImage(std::move(raster.bytes));
        return {pixels->row(0),  size.width(), size.height(),
                pixels->width(), format,       [](void* owned) { delete static_cast<GreyImage*>(owned); },
                pixels};
    }
    QImage image(size, format);
    const int samples = size.width() * raster.channels;
    for (int y = 0; y < size.height(); ++y) {
        const auto* wide = reinterpret_cast<const std::uint16_t*>(raster.bytes.row(y));
        std::transform(wide, wide + samples, image.scanLine(y),
                       [](std::uint16_t value) { return value >> 8; });
    }
    return image;
}

Print printAt(const PrintOrigin& origin) {
    if (auto examined = examinedAt(origin))
        return std::move(examined->print);
    const auto stored = [&] {
        const Case source(origin.casePath);
        return loadPrint(source, requireSample(source, origin.sample));
    };
    Print print = origin.sample != 0 ? stored() : openPrint(origin.file, origin.mark);
    if (origin.mirrored)
        return mirrored(print);
    return print;
}

LoadedPrint loadForCanvas(const PrintOrigin& origin) {
    try {
        return loadedAsPrint(origin);
    } catch (const Error& error) {
        const auto* doubt = dynamic_cast<const ResolutionError*>(&error);
        const bool trustTag = !doubt || !doubt->suggestedPpi;
        return {nullptr, origin.sample == 0 ? pictureScene(origin.file, trustTag) : nullptr,
                withoutFlags(messageOf(error))};
    }
}

std::shared_ptr<const PrintScene> analysedScene(const LoadedPrint& loaded) {
    PrintAnalysis analysis = analysePrint(*loaded.print);
    auto scene = std::make_shared<PrintScene>(*loaded.scene);
    scene->enhanced = ImagePyramid(toQImage(analysis.enhanced));
    scene->detail = std::move(analysis.detail);
    return scene;
}

} // namespace whorl
