#include "engine/workflows/irises/eye.h"

#include "engine/formats/io/file.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/eye_intake.h"
#include "engine/workflows/irises/eye_or_print.h"

namespace whorl {

std::shared_ptr<const Eye> openEye(const PrintSource& source) {
    const Bytes bytes = readFile(source.path);
    return naming(source.path, [&] {
        const PrintFile file(bytes, source);
        const auto iris = std::ranges::find_if(file.parts(), isIris, &PrintFile::Part::position);
        const PrintFile::Part& part = iris != file.parts().end() ? *iris : file.parts().front();
        if (!part.hasImage)
            fail(noImageOfEye());
        return makeEye(eyeImageOf(file.readRaster(part).raster), source.outline);
    });
}

std::shared_ptr<const Eye> loadEye(const Case& source, const Sample& sample) {
    return eyeOfStored(readStoredEye(source, sample));
}

std::shared_ptr<const Eye> withOutline(const Eye& eye, const std::optional<GivenOutline>& given) {
    return makeEye(eye.image, given);
}

QString faultOf(const Eye& eye) {
    if (eye.given && !eye.given->outline.isPossible())
        return WorkflowText::tr("the pupil must lie well within the iris's outer circle");
    switch (eye.iris.fault) {
    case IrisFault::NoEye:
        return WorkflowText::tr(
            "no open eye can be found in it: the eye is closed, too small or too blurred, or "
            "it is not an eye. If the iris does show, place its circles by hand (--circles)");
    case IrisFault::Hidden:
        return WorkflowText::tr(
            "too little of the iris shows: lids, glare or the image's edge hide it, or it "
            "has no texture");
    case IrisFault::Fingerprint:
        return WorkflowText::tr(
            "it shows a fingerprint, not an eye; give a finger as its position (--position)");
    default:
        return {};
    }
}

FileGlimpse glimpseFile(const PrintSource& source, int thumbnailSide) try {
    // Closing any handle on an open case would drop this program's locks.
    if (source.path.endsWith(u".whorl", Qt::CaseInsensitive))
        return {};
    const Bytes bytes = readFile(source.path);
    const PrintFile file(bytes, source);
    const PrintFile::Part& part = file.parts().front();
    const GreyImage image = file.read(part).image;
    return {thumbnailSide > 0 ? thumbnail(image, thumbnailSide) : GreyImage(),
            file.parts().size() == 1 && !part.mark && part.position == Position::Unknown &&
                isEyeNotPrint(image, false)};
} catch (const Error&) {
    return {};
}

std::shared_ptr<const Eye> correctIris(Case& target, SampleId id, const std::optional<GivenOutline>& given) {
    target.requireWritable();
    const Sample sample = requireSample(target, id);
    if (!isIris(sample.position))
        fail(at(target.path(),
                WorkflowText::tr("sample %1 is not an iris; check the number against the list").arg(id)));
    StoredEye stored = readStoredEye(target, sample);
    stored.source.outline = given;
    std::shared_ptr<const Eye> eye = eyeOfStored(stored);
    naming(sample.fileName, [&] { checkEye(*eye); });
    Transaction transaction(target);
    storeIris(transaction, requireSample(target, id), *recordOf(*eye));
    transaction.commit();
    return eye;
}

} // namespace whorl
