#include "engine/workflows/stored_print.h"

#include "engine/cards/cutting.h"
#include "engine/formats/io/failure.h"
#include "engine/matching/print_template.h"
#include "engine/storage/cards/cards.h"
#include "engine/storage/irises/irises.h"
#include "engine/storage/templates.h"
#include "engine/workflows/cards/cut_prints.h"
#include "engine/workflows/cards/page_cache.h"
#include "engine/workflows/internal/print_intake.h"

namespace whorl {
namespace {

PrintFile::Content storedContent(const Case& source, const Sample& sample) {
    if (sample.cut) {
        const auto page = loadPage(source, sample);
        return {cutOut(page->grey, *sample.cut), {}, {}, sample.cut, isReconstruction(page->info.format)};
    }
    const Bytes original = readOriginal(source, sample.original);
    return naming(sample.fileName, [&] {
        PrintSource where = sourceOf(sample);
        if (isIris(sample.position))
            where.outline = givenOutline(source, sample.id);
        const PrintFile file(original, where);
        return file.read(file.parts().front());
    });
}

std::optional<PrintFeatures> currentFeatures(const Case& source, const Sample& sample) {
    const std::optional<Bytes> detail = templateDetail(source, sample.id, templateVersion);
    if (!detail)
        return std::nullopt;
    return naming(source.path(), [&] { return templateFeatures(*detail); });
}

} // namespace

std::shared_ptr<const DecodedImage> loadPage(const Case& source, const Sample& sample) {
    return cachedPage(sample.sha256, sample.part, [&] {
        const Bytes original = readOriginal(source, sample.original);
        return naming(sample.fileName,
                      [&] { return PrintFile(original, sourceOf(sample)).decodeWhole(sample.part); });
    });
}

GreyImage loadThumbnail(const Case& source, const Sample& sample, int side) {
    const std::optional<Bytes> kept =
        sample.cut && side <= keptThumbnailSide ? storedThumbnail(source, sample.id) : std::nullopt;
    return thumbnail(kept ? decodeImage(*kept).grey : loadImage(source, sample), side);
}

GreyImage loadImage(const Case& source, const Sample& sample) {
    return sample.hasImage ? storedContent(source, sample).image : GreyImage();
}

Print loadPrint(const Case& source, const Sample& sample) {
    const bool mark = sample.role == SampleRole::Mark;
    std::optional<PrintFeatures> features = currentFeatures(source, sample);
    if (!features)
        return printAt(storedContent(source, sample), sample.position, sample.ppi, mark);
    PrintFile::Content content = sample.hasImage ? storedContent(source, sample) : PrintFile::Content();
    return {.image = std::move(content.image),
            .ppi = sample.hasImage ? sample.ppi : workingPpi,
            .position = sample.position,
            .features = std::move(*features),
            .mark = mark,
            .reconstruction = content.reconstruction};
}

PrintFeatures loadFeatures(const Case& source, const Sample& sample) {
    std::optional<PrintFeatures> features = currentFeatures(source, sample);
    return features ? std::move(*features) : loadPrint(source, sample).features;
}

} // namespace whorl
