#include "engine/iris/texture/iris_texture.h"

#include "engine/iris/score_scale.h"
#include "engine/iris/texture/key_points.h"
#include "engine/iris/texture/run_lengths.h"

namespace whorl {

bool isAvailable(IrisMethod method) {
    return method != IrisMethod::Surf || hasSurf();
}

IrisTexture describeTexture(IrisMethod method, const EyeImage& image, const Iris& iris) {
    if (method == IrisMethod::Glrlm)
        return {{}, runLengthFeatures(iris.strip, iris.mask)};
    return {findKeyPoints(image, iris, method == IrisMethod::Surf ? surfPoints : siftPoints), {}};
}

IrisComparison compareTextures(IrisMethod method, const IrisTexture& query, const IrisTexture& known) {
    if (method == IrisMethod::Glrlm)
        return {.score = irisScore(method, runLengthLikeness(query.runLengths, known.runLengths))};
    IrisComparison comparison = pairKeyPoints(query.keyPoints, known.keyPoints);
    comparison.score = irisScore(method, static_cast<double>(comparison.keyPoints.size()));
    return comparison;
}

} // namespace whorl
