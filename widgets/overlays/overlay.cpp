#include "widgets/overlays/overlay.h"

#include "widgets/iris/iris_overlay.h"
#include "widgets/overlays/field_overlays.h"
#include "widgets/overlays/point_overlays.h"
#include "widgets/overlays/ridge_overlays.h"

namespace whorl {

void paintOverlays(const OverlayContext& context, Overlays overlays) {
    if (context.scene.iris && overlays.testFlag(Overlay::Pairs))
        paintIrisPairs(context);
    if (context.scene.iris && overlays.testFlag(Overlay::Iris))
        paintIris(context);
    if (overlays.testFlag(Overlay::QualityMap))
        paintQualityMap(context);
    if (overlays.testFlag(Overlay::RidgeFlow))
        paintRidgeFlow(context);
    if (context.scene.detail) {
        if (overlays.testFlag(Overlay::Skeleton))
            paintSkeleton(context);
        if (overlays.testFlag(Overlay::RidgeShape))
            paintRidgeShapes(context);
        if (overlays.testFlag(Overlay::RidgeCounts))
            paintRidgeCounts(context);
        if (overlays.testFlag(Overlay::Pores))
            paintPores(context);
    }
    if (overlays.testFlag(Overlay::SingularPoints))
        paintSingularPoints(context);
    if (overlays.testFlag(Overlay::Minutiae))
        paintMinutiae(context, overlays.testFlag(Overlay::Pairs));
    if (overlays.testFlag(Overlay::Pairs))
        paintPairs(context);
}

} // namespace whorl
