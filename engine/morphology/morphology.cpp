#include "engine/morphology/morphology.h"

#include "engine/morphology/compound_minutiae.h"
#include "engine/morphology/pores.h"
#include "engine/morphology/ridge_counts.h"
#include "engine/morphology/ridge_shape.h"

namespace whorl {

RidgeDetail describeRidges(const GreyImage& image, double ppi, const PrintFeatures& features,
                           const GreyImage& enhanced) {
    RidgeDetail detail;
    detail.poresResolvable = ppi >= minPorePpi;
    if (enhanced.empty())
        return detail;

    const Skeleton skeleton = traceSkeleton(enhanced);
    for (const Branch& branch : skeleton.branches)
        detail.ridges.push_back(measureRidge(branch));
    detail.compoundMinutiae = findCompoundMinutiae(skeleton, features.field);
    detail.minutiaCounts = countBetweenMinutiae(enhanced, features);
    detail.coreDeltaCounts = countFromCoresToDeltas(enhanced, features);
    if (detail.poresResolvable)
        detail.pores = findPores(image, features.field, enhanced);
    return detail;
}

} // namespace whorl
