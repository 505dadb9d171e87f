#include "engine/workflows/irises/iris_probe.h"

#include "engine/workflows/internal/text.h"

namespace whorl {

IrisProbe::IrisProbe(const Eye& eye, IrisMethod how)
    : method(how),
      outline(eye.iris.outline),
      colour(eye.iris.colour),
      code(eye.iris.code),
      asKnown(eye.iris.code),
      texture(textureOf(eye, how)) {}

double IrisProbe::score(const KnownCode& knownCode, const IrisTexture& knownTexture) const {
    return method == IrisMethod::Code ? code.score(knownCode)
                                      : compareTextures(method, texture, knownTexture).score;
}

PrintMatch IrisProbe::matchOf(const KnownCode& knownCode, const IrisTexture& knownTexture,
                              const IrisOutline& knownOutline) const {
    IrisComparison comparison =
        method == IrisMethod::Code ? code.compare(knownCode) : compareTextures(method, texture, knownTexture);
    comparison.queryOutline = outline;
    comparison.knownOutline = knownOutline;
    return {.score = comparison.score, .iris = std::move(comparison)};
}

IrisTexture textureOf(const Eye& eye, IrisMethod method) {
    if (!isAvailable(method))
        fail(WorkflowText::tr("this build of Whorl leaves SURF out; choose another method (--iris-method)"));
    return method == IrisMethod::Code ? IrisTexture() : describeTexture(method, eye.image, eye.iris);
}

PrintMatch compareEyes(const Eye& query, const Eye& known, IrisMethod method) {
    return IrisProbe(query, method)
        .matchOf(KnownCode(known.iris.code), textureOf(known, method), known.iris.outline);
}

} // namespace whorl
