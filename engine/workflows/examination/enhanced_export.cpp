#include "engine/workflows/examination/enhanced_export.h"

#include "engine/formats/image/image_file.h"
#include "engine/workflows/evidence/audited_output.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/internal/text.h"

namespace whorl {

void writeEnhancedMark(Case& source, SampleId id, const QString& path, Overwrite overwrite) {
    const auto format = imageFormatForWriting(path);
    if (format != ImageFormat::Png && format != ImageFormat::Tiff)
        fail(
            at(path, WorkflowText::tr("a mark is never compressed with loss; end the name in .png or .tif")));
    checkOutput(source, path, overwrite);
    const Mark mark = openMark(source, id);
    if (!mark.sample.hasImage)
        fail(at(mark.sample.reference, WorkflowText::tr("it came as minutiae, without an image")));
    const MarkImage rendered = renderMark(loadPhotograph(source, mark.sample), workingAnalysis(mark).content);
    const Bytes file = encodeImage(turnedImage(rendered.image, rendered.attitude.radians), *format,
                                   rendered.ppi > 0 ? std::optional(rendered.ppi) : std::nullopt);
    writeDocument(
        source, path, file, overwrite,
        {.action = audit_action::exportFile, .sample = id, .personal = {{"mark", mark.sample.reference}}});
}

} // namespace whorl
