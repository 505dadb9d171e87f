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

/// A print at its origin, whose case is opened once.
class PrintReader {
public:
    explicit PrintReader(const PrintOrigin& origin) : origin_(origin) {
        if (origin.sample != 0)
            sample_ = requireSample(source_.emplace(origin.casePath), origin.sample);
    }

    std::optional<ExaminedPrint> examined() const {
        return source_ ? examinedPrint(*source_, sample_, origin_.search, origin_.mirrored) : std::nullopt;
    }

    Print asItCame() const {
        Print print = source_ ? loadPrint(*source_, sample_) : openPrint(origin_.file, origin_.mark);
        if (origin_.mirrored)
            return mirrored(print);
        return print;
    }

    std::optional<Raster> colour() const {
        return source_ ? colourOf(*source_, sample_) : colourOf(origin_.file);
    }

private:
    const PrintOrigin& origin_;
    std::optional<Case> source_;
    Sample sample_;
};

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
    const PrintReader reader(origin);
    if (auto examined = reader.examined())
        return loadedAsExamined(std::move(*examined));
    auto print = std::make_shared<const Print>(reader.asItCame());
    if (print->eye) {
        const std::shared_ptr<PrintScene> scene = sceneOfEye(*print->eye);
        if (print->reconstruction)
            scene->treatments << reconstructionLabel();
        return {print, scene, {}};
    }
    const std::optional<Raster> colour = print->image.empty() ? std::nullopt : reader.colour();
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
    if (raster.bits != 8)
        raster = toEightBits(raster);
    const QImage::Format format = raster.channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888;
    const int width = raster.width();
    auto* pixels = new GreyImage(std::move(raster.bytes));
    const auto release = [](void* owned) { delete static_cast<GreyImage*>(owned); };
    return {pixels->row(0), width, pixels->height(), pixels->width(), format, release, pixels};
}

Print printAt(const PrintOrigin& origin) {
    const PrintReader reader(origin);
    if (auto examined = reader.examined())
        return std::move(examined->print);
    return reader.asItCame();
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
