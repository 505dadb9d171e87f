#include "engine/workflows/irises/eye_intake.h"

#include "engine/extraction/extractor.h"
#include "engine/iris/iris_template.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/wording.h"

namespace whorl {
namespace {

/// The fibres of a pale iris pass for ridges up to this quality.
constexpr int mostFibreQuality = 40;

bool showsFingerprint(const GreyImage& image, int leastQuality) {
    const std::optional<double> ppi = ppiFromRidgeSpacing(image);
    return ppi && std::max(image.width(), image.height()) / *ppi * workingPpi <= maxPrintSide &&
           extractFeatures(image, *ppi).quality >= leastQuality;
}

} // namespace

EyeImage eyeImageOf(Raster raster) {
    if (raster.bits != 8)
        raster = toEightBits(raster);
    return {raster.channels, std::move(raster.bytes)};
}

std::shared_ptr<const Eye> makeEye(EyeImage image, const std::optional<GivenOutline>& given) {
    Iris iris = readIris(image, given);
    return std::make_shared<const Eye>(Eye{std::move(image), std::move(iris), given});
}

void checkEye(const Eye& eye) {
    const QString fault = faultOf(eye);
    if (!eye.given && (!fault.isEmpty() || eye.iris.doubtful) &&
        showsFingerprint(toGrey({eye.image.channels, 8, eye.image.bytes}),
                         fault.isEmpty() && eye.iris.colour ? mostFibreQuality : poorQuality))
        fail(WorkflowText::tr(
            "it shows a fingerprint, not an eye; give a finger as its position (--position)"));
    if (!fault.isEmpty())
        fail(fault);
}

QString noImageOfEye() {
    return WorkflowText::tr(
        "it holds a fingerprint's minutiae, not an eye; give a finger as its position (--position)");
}

QString weaknessOf(const Eye& eye) {
    if (const QString fault = faultOf(eye); !fault.isEmpty())
        return WorkflowText::tr("stored, but not searched: %1").arg(fault);
    if (eye.iris.doubtful)
        return WorkflowText::tr("the iris was hard to find; look at its outline, and correct it if need be");
    if (eye.iris.quality < poorQuality)
        return WorkflowText::tr("poor quality (%1 of 100), so a search may miss its mate")
            .arg(eye.iris.quality);
    return {};
}

bool isEyeNotPrint(const GreyImage& image, bool mark) {
    // A round smudge on a letter may look a little like an eye, and a mark is too precious to refuse for
    // that.
    const EyeSeen seen = showsEye({1, image});
    return seen == EyeSeen::Plainly ||
           (seen == EyeSeen::Perhaps && !mark && !showsFingerprint(image, poorQuality));
}

void refuseEyeAsPrint(const GreyImage& image, bool mark) {
    if (isEyeNotPrint(image, mark))
        fail(WorkflowText::tr(
            "it shows an eye, not a fingerprint; give \"iris\" as its position (--position)"));
}

std::shared_ptr<const IrisRecord> recordOf(const Eye& eye) {
    IrisRecord record{.version = irisVersion, .given = eye.given};
    if (eye.iris.fault == IrisFault::None) {
        record.bytes = packIrisTemplate(eye.iris);
        record.quality = eye.iris.quality;
        record.colour = eye.iris.colour;
    }
    return std::make_shared<const IrisRecord>(std::move(record));
}

StoredEye readStoredEye(const Case& source, const Sample& sample) {
    StoredEye stored{readOriginal(source, sample.original), sourceOf(sample)};
    stored.source.outline = givenOutline(source, sample.id);
    return stored;
}

std::shared_ptr<const Eye> eyeOfStored(const StoredEye& stored) {
    return naming(stored.source.path, [&] {
        const PrintFile file(stored.original, stored.source);
        if (!file.parts().front().hasImage)
            fail(noImageOfEye());
        return makeEye(eyeImageOf(file.readRaster(file.parts().front()).raster), stored.source.outline);
    });
}

} // namespace whorl
