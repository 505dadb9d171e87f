#pragma once

#include "engine/core/bytes.h"
#include "engine/iris/iris.h"

namespace whorl {

/// What a search needs of an iris. Its bytes belong to one `irisVersion`.
struct IrisTemplate {
    IrisOutline outline;
    IrisCode code;
};

Bytes packIrisTemplate(const Iris& iris);
/// Throws Error if they are too few.
IrisTemplate unpackIrisTemplate(ByteView bytes);

} // namespace whorl
