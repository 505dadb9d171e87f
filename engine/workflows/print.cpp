#include "engine/workflows/print.h"

#include "engine/core/grid_mat.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/workflows/internal/print_intake.h"
#include "engine/workflows/internal/text.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

PrintFile::Part onlyPart(const PrintFile& file) {
    const std::vector<PrintFile::Part> parts = file.partsAtPosition();
    if (parts.size() > 1)
        fail(WorkflowText::tr("it holds %1 prints; pick one by its position (--position), or by its page or "
                              "record (--part)")
                 .arg(parts.size()));
    if (!isFingerprint(parts.front().position) && !isIris(parts.front().position))
        fail(WorkflowText::tr("palms and joints are not compared yet"));
    return parts.front();
}

PrintFeatures mirroredRecord(PrintFeatures features) {
    const auto flip = [width = static_cast<float>(features.width)](auto& point) {
        point.position.x = width - 1 - point.position.x;
        point.direction = wrapAngle(pi - point.direction);
    };
    std::ranges::for_each(features.minutiae, flip);
    std::ranges::for_each(features.singularPoints, flip);
    if (features.pattern == PatternClass::LeftLoop)
        features.pattern = PatternClass::RightLoop;
    else if (features.pattern == PatternClass::RightLoop)
        features.pattern = PatternClass::LeftLoop;
    return features;
}

} // namespace

Print openPrint(const PrintSource& source, bool mark) {
    const Bytes bytes = readFile(source.path);
    try {
        const PrintFile file(bytes, source);
        const PrintFile::Part part = onlyPart(file);
        PrintFile::Content content = file.read(part);
        const std::optional<double> taggedPpi = content.taggedPpi;
        Print print = takePrint(std::move(content), part.position, source.ppi, mark || part.mark);
        print.path = source.path;
        print.taggedPpi = taggedPpi;
        return print;
    } catch (const ResolutionError& error) {
        throw ResolutionError(at(source.path, messageOf(error)), error.suggestedPpi);
    } catch (const Error& error) {
        fail(at(source.path, messageOf(error)));
    }
}

Print mirrored(const Print& print) {
    if (print.eye)
        return print;
    PrintFile::Content content{print.image, {}, {}, {}, print.reconstruction};
    if (print.image.empty())
        content.recorded = mirroredRecord(print.features);
    else
        cv::flip(asMat(print.image), asMat(content.image), 1);
    return printAt(std::move(content), print.position, print.ppi, print.mark);
}

GreyImage thumbnail(const GreyImage& image, int side) {
    const double scale = static_cast<double>(side) / std::max({image.width(), image.height(), 1});
    if (scale >= 1)
        return image;
    const auto shrunk = [scale](int length) { return std::max(1, cvRound(length * scale)); };
    GreyImage small(shrunk(image.width()), shrunk(image.height()));
    cv::resize(asMat(image), asMat(small), {small.width(), small.height()}, 0, 0, cv::INTER_AREA);
    return small;
}

} // namespace whorl
