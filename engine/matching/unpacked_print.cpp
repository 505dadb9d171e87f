#include "engine/matching/unpacked_print.h"

#include "engine/matching/inferred_field.h"
#include "engine/matching/template_damage.h"

namespace whorl {

UnpackedPrint::UnpackedPrint(const PrintTemplate& packed)
    : record(packed.screening), features(templateFeatures(packed.detail)) {
    requireSound(std::ssize(features.minutiae) >= record.size());
    if (features.field.empty())
        features.field = inferRidgeField(features.minutiae);
}

} // namespace whorl
