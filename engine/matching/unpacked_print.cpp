#include "engine/matching/unpacked_print.h"

#include "engine/core/error.h"
#include "engine/matching/inferred_field.h"

namespace whorl {

UnpackedPrint::UnpackedPrint(const PrintTemplate& packed)
    : record(packed.screening), features(templateFeatures(packed.detail)) {
    if (static_cast<int>(features.minutiae.size()) < record.size())
        throw Error("a stored template is damaged");
    if (features.field.empty())
        features.field = inferRidgeField(features.minutiae);
}

} // namespace whorl
