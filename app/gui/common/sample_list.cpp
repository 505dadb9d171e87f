#include "app/gui/common/sample_list.h"

#include "engine/workflows/stored_print.h"
#include "widgets/canvas/image_pyramid.h"

namespace whorl {
namespace {

QImage storedThumbnail(const QString& casePath, SampleId sample) {
    try {
        const Case source(casePath);
        const GreyImage image = loadThumbnail(source, requireSample(source, sample), thumbnailSide);
        return image.empty() ? QImage() : toQImage(image);
    } catch (const Error&) {
        // The canvas gives the cause when the print is chosen.
        return {};
    }
}

} // namespace

SampleList::SampleList(Workbench& workbench, Look look, const QString& accessibleName)
    : PrintList(look, [this](SampleId sample) { return thumbnailOf(sample); }), workbench_(workbench) {
    setAccessibleName(accessibleName);
    connect(&workbench, &Workbench::caseSwitched, this, [this] {
        task_.abandon();
        thumbnails_.clear();
    });
    // Painting again asks for the next one that is missing, so only what is in view is ever fetched.
    connect(&task_, &Task::finished, viewport(), qOverload<>(&QWidget::update));
}

QImage SampleList::thumbnailOf(SampleId sample) {
    if (const QImage* known = thumbnails_.object(sample))
        return *known;
    if (!task_.running()) {
        thumbnails_.insert(sample, new QImage);
        task_.start(
            [path = workbench_.casePath(), sample](const Job&) { return storedThumbnail(path, sample); },
            [this, sample](QImage image) { thumbnails_.insert(sample, new QImage(std::move(image))); });
    }
    return {};
}

} // namespace whorl
