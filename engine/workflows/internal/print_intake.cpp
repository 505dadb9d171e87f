#include "engine/workflows/internal/print_intake.h"

#include "engine/cards/cut_features.h"
#include "engine/extraction/extractor.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/eye_intake.h"
#include "engine/workflows/irises/eye_or_print.h"

#include <algorithm>

namespace whorl {
namespace {

/// The ridge spacing is no exact measure, so it is never given to more digits than this.
double roughPpi(double ppi) {
    return std::round(ppi / 10) * 10;
}

[[noreturn]] void failWithoutRidges() {
    fail(WorkflowText::tr("no ridges can be found in it: the image is blank, or not of a print"));
}

bool isUniform(const GreyImage& image) {
    return std::ranges::adjacent_find(image.cells(), std::not_equal_to()) == image.cells().end();
}

bool showsRidges(const PrintFeatures& features) {
    // Paper grain and stray lines leave a few unreadable cells, and now and then a minutia.
    constexpr int readableQuality = 32;
    constexpr int leastCells = 16;
    constexpr std::size_t leastMinutiae = 4;
    const auto readable = [](const RidgeCell& cell) { return cell.quality >= readableQuality; };
    return features.minutiae.size() >= leastMinutiae ||
           std::ranges::count_if(features.field.cells(), readable) >= leastCells;
}

[[noreturn]] void failWithoutPpi(const GreyImage& image) {
    const auto suggested = ppiFromRidgeSpacing(image);
    if (!suggested)
        throw ResolutionError(
            WorkflowText::tr("it has no resolution, and no ridges to suggest one; if it is a "
                             "print, give its resolution (--ppi)"),
            std::nullopt);
    throw ResolutionError(
        WorkflowText::tr("it has no resolution; its ridge spacing suggests about %1 ppi, so find "
                         "out the true one and give that (--ppi)")
            .arg(roughPpi(*suggested)),
        roughPpi(*suggested));
}

void checkPrintSize(const GreyImage& image, double ppi) {
    const double inches = std::max(image.width(), image.height()) / ppi;
    if (inches * workingPpi > maxPrintSide)
        throw ResolutionError(
            WorkflowText::tr("at %1 ppi it is %2 inches long, and a print may be up to %3; crop "
                             "it, or give its true resolution (--ppi)")
                .arg(ppi)
                .arg(inches, 0, 'f', 2)
                .arg(maxPrintSide / workingPpi),
            std::nullopt);
}

void checkTag(const Print& print) {
    if (const auto suggested = contradictedPpi(print.image, print.ppi, print.features))
        throw ResolutionError(
            WorkflowText::tr("it is tagged %1 ppi, but its ridge spacing suggests about %2; give "
                             "its true resolution (--ppi), even if that is the tag's")
                .arg(print.ppi)
                .arg(roughPpi(*suggested)),
            roughPpi(*suggested));
}

Print takeIris(PrintFile::Content content, Position position) {
    if (content.recorded)
        fail(noImageOfEye());
    Print print = printAt(std::move(content), position, 0, false);
    checkEye(*print.eye);
    return print;
}

} // namespace

Print takePrint(PrintFile::Content content, Position position, std::optional<double> givenPpi, bool mark) {
    if (isIris(position))
        return takeIris(std::move(content), position);
    if (content.recorded)
        return printAt(std::move(content), position, workingPpi, mark);
    if (isUniform(content.image))
        failWithoutRidges();

    const auto ppi = givenPpi ? givenPpi : content.taggedPpi;
    if (!ppi || !isFingerprint(position))
        refuseEyeAsPrint(content.image, mark);
    if (!ppi)
        failWithoutPpi(content.image);
    if (!isFingerprint(position))
        return printAt(std::move(content), position, *ppi, mark);

    checkPrintSize(content.image, *ppi);
    Print print = printAt(std::move(content), position, *ppi, mark);
    if (print.features.quality < surePrintQuality)
        refuseEyeAsPrint(print.image, mark);
    if (!givenPpi)
        checkTag(print);
    if (!showsRidges(print.features))
        failWithoutRidges();
    return print;
}

Print printAt(PrintFile::Content content, Position position, double ppi, bool mark) {
    if (content.recorded) {
        content.recorded->mark = mark;
        return {{}, workingPpi, position, std::move(*content.recorded), mark};
    }
    Print print{std::move(content.image), ppi > 0 ? ppi : workingPpi, position, {}, mark};
    print.reconstruction = content.reconstruction;
    if (content.cut && !mark)
        print.features = extractCutFeatures(print.image, print.ppi, content.cut->lean);
    else if (isFingerprint(position))
        print.features = extractFeatures(print.image, print.ppi, {.mark = mark});
    else if (isIris(position))
        print.eye = makeEye(std::move(content.eye), content.outline);
    return print;
}

} // namespace whorl
