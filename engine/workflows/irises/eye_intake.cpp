#include "engine/workflows/irises/eye_intake.h"

#include "engine/iris/iris_template.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/eye_or_print.h"
#include "engine/workflows/wording.h"

namespace whorl {

EyeImage eyeImageOf(Raster raster) {
    if (raster.bits != 8)
        raster = toEightBits(raster);
    return {raster.channels, std::move(raster.bytes)};
}

std::shared_ptr<const Eye> makeEye(EyeImage image, const std::optional<GivenOutline>& given) {
    Iris iris = readIris(image, given);
    if (!given && isPrintNotEye(image, iris))
        iris.fault = IrisFault::Fingerprint;
    return std::make_shared<const Eye>(Eye{std::move(image), std::move(iris), given});
}

void checkEye(const Eye& eye) {
    if (const QString fault = faultOf(eye); !fault.isEmpty())
        fail(fault);
}

QString noImageOfEye() {
    return WorkflowText::tr(
        "it holds a fingerprint's minutiae, not an eye; give a finger as its position (--position)");
}

QString weaknessOf(const Eye& eye) {
    if (const QString fault = faultOf(eye); !fault.isEmpty())
        return WorkflowText::tr("stored, but not searched: %1").arg(fault);
    if (eye.iris.seen == EyeSeen::Perhaps)
        return WorkflowText::tr("the iris was hard to find; look at its outline, and correct it if need be");
    if (eye.iris.quality < poorQuality)
        return WorkflowText::tr("poor quality (%1 of 100), so a search may miss its mate")
            .arg(eye.iris.quality);
    return {};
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
