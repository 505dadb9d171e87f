#include "engine/workflows/stored_print.h"

#include "engine/formats/io/failure.h"
#include "engine/matching/print_template.h"
#include "engine/storage/templates.h"
#include "engine/workflows/internal/print_intake.h"

namespace whorl {
namespace {

PrintFile::Content storedContent(const Case& source, const Sample& sample) {
    const Bytes original = readOriginal(source, sample.original);
    return naming(sample.fileName, [&] {
        const PrintFile file(original, sourceOf(sample));
        return file.read(file.parts().front());
    });
}

} // namespace

GreyImage loadImage(const Case& source, const Sample& sample) {
    return sample.hasImage ? storedContent(source, sample).image : GreyImage();
}

Print loadPrint(const Case& source, const Sample& sample) {
    const bool mark = sample.role == SampleRole::Mark;
    const std::optional<Bytes> detail = templateDetail(source, sample.id, templateVersion);
    if (!detail)
        return printAt(storedContent(source, sample), sample.position, sample.ppi, mark);
    return {loadImage(source, sample), sample.hasImage ? sample.ppi : workingPpi, sample.position,
            naming(source.path(), [&] { return templateFeatures(*detail); }), mark};
}

} // namespace whorl
