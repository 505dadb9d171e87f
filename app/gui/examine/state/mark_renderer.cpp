#include "app/gui/examine/state/mark_renderer.h"

#include "app/gui/common/print_loading.h"
#include "engine/storage/dictionaries/dictionaries.h"
#include "engine/workflows/examination/mark_import.h"
#include "engine/workflows/wording.h"
#include "widgets/canvas/print_canvas.h"

namespace whorl {
namespace {

QImage imageOfCrop(const Raster& photograph, const QRect& crop, bool mirrored) {
    Raster part = blankRaster(crop.width(), crop.height(), photograph.channels, photograph.bits);
    for (int y = 0; y < crop.height(); ++y)
        std::copy_n(photograph.bytes.row(crop.y() + y) + crop.x() * part.pixelBytes(), part.bytes.width(),
                    part.bytes.row(y));
    return imageOfRaster(std::move(part)).mirrored(mirrored, false);
}

MarkScene sceneOfMark(const Sample& mark, const Raster& photograph, const AnalysisContent& content,
                      const MarkImage& image, bool reconstruction) {
    PrintScene plain;
    if (reconstruction)
        plain.treatments << reconstructionLabel();
    if (mark.hasImage)
        plain.image = ImagePyramid(imageOfCrop(photograph, cropOf(mark.size, content), image.frame.mirrored));
    plain.features.width = mark.size.width();
    plain.features.height = mark.size.height();
    plain.ppi = image.ppi > 0 ? std::optional(image.ppi) : std::nullopt;
    plain.mirrored = image.attitude.mirrored;

    PrintScene treated = plain;
    treated.inverted = image.attitude.inverted;
    treated.treatments << treatmentsOf(content.steps);
    if (treated.inverted || treated.treatments != plain.treatments)
        treated.image = ImagePyramid(toQImage(image.image));
    return {mark.id,
            image.frame,
            image.attitude.radians,
            std::make_shared<PrintScene>(std::move(treated)),
            std::make_shared<PrintScene>(std::move(plain)),
            {},
            {},
            usedLevels(image.image)};
}

} // namespace

std::shared_ptr<const PrintScene> MarkScene::scene(bool withSteps, std::vector<Minutia> minutiae) const {
    auto full = std::make_shared<PrintScene>(withSteps ? *treated : *untreated);
    full->features.minutiae = std::move(minutiae);
    if (study && !recovered.empty()) {
        full->features.field = study->features.field;
        full->enhanced = recovered;
        // Its counts go by the numbers of minutiae that are no longer all there.
        full->detail =
            RidgeDetail{study->analysis.detail.ridges, {}, {}, {}, study->analysis.detail.poresResolvable,
                        study->analysis.detail.pores};
    }
    return full;
}

struct MarkRenderer::Rendered {
    std::shared_ptr<const Raster> photograph;
    std::shared_ptr<const MarkImage> image;
    MarkScene scene;
};

MarkRenderer::MarkRenderer(Workbench& workbench) : workbench_(workbench) {
    workbench.watch(rendering_);
    workbench.watch(studying_);
    connect(&rendering_, &Task::finished, this, [this] {
        if (outdated_)
            render();
    });
}

void MarkRenderer::want(const Sample& mark, const AnalysisContent& content) {
    const AnalysisContent looks{.scale = {content.scale.ppi},
                                .crop = content.crop,
                                .steps = content.steps,
                                .position =
                                    isFingerprint(content.position) ? Position::Unknown : content.position};
    if (mark.id == mark_.id && looks == content_)
        return;
    if (mark.id != mark_.id) {
        const auto photograph = samePhotograph(mark, mark_) ? photograph_ : nullptr;
        forget();
        photograph_ = photograph;
    }
    mark_ = mark;
    content_ = looks;
    outdated_ = true;
    studying_.abandon();
    if (!rendering_.running())
        render();
}

void MarkRenderer::forget() {
    rendering_.abandon();
    studying_.abandon();
    mark_ = {};
    outdated_ = false;
    photograph_.reset();
    current_ = {};
}

void MarkRenderer::render() {
    outdated_ = false;
    rendering_.start(
        [path = workbench_.casePath(), mark = mark_, content = content_, held = photograph_](const Job& job) {
            const auto photograph =
                held ? held : std::make_shared<const Raster>(loadPhotograph(Case(path), mark));
            const auto image = std::make_shared<const MarkImage>(renderMark(*photograph, content, job));
            return Rendered{
                photograph, image,
                sceneOfMark(mark, *photograph, content, *image, isReconstruction(Case(path), mark))};
        },
        [this](Rendered rendered) {
            photograph_ = rendered.photograph;
            // The old features stay meanwhile, so that they do not blink.
            if (current_.mark != 0 && rendered.scene.frame == current_.frame &&
                rendered.scene.treated->bounds() == current_.treated->bounds()) {
                rendered.scene.study = current_.study;
                rendered.scene.recovered = current_.recovered;
            }
            current_ = std::move(rendered.scene);
            if (!outdated_)
                study(rendered.image);
            emit changed();
        });
}

void MarkRenderer::study(const std::shared_ptr<const MarkImage>& image) {
    studying_.start(
        [path = workbench_.casePath(), mark = mark_, content = content_, image](const Job&) {
            const auto made = std::make_shared<const MarkStudy>(studyMark(Case(path), mark, content, *image));
            return std::pair(made, ImagePyramid(toQImage(made->analysis.enhanced)));
        },
        [this](std::pair<std::shared_ptr<const MarkStudy>, ImagePyramid> made) {
            std::tie(current_.study, current_.recovered) = std::move(made);
            emit changed();
        });
}

void MarkOnCanvas::show(const MarkScene& mark, bool withSteps, std::vector<Minutia> minutiae) {
    const MarkScene before = std::exchange(shown_, mark);
    if (mark.mark == 0)
        return canvas_.clear();
    const auto scene = mark.scene(withSteps, std::move(minutiae));
    const bool same = canvas_.scene() && before.mark == mark.mark && before.frame == mark.frame &&
                      canvas_.scene()->bounds() == scene->bounds();
    if (same)
        canvas_.refineScene(scene);
    else
        canvas_.setScene(scene);
    if (!same || before.radians != mark.radians) {
        canvas_.turnUpright();
        canvas_.turnBy(canvas_.viewpoint().mirrored ? -mark.radians : mark.radians);
    }
    if (!same)
        canvas_.fit();
}

} // namespace whorl
