#pragma once

#include "engine/iris/code/iris_code.h"
#include "engine/iris/code/strip.h"

namespace whorl {

/// The strip less its local mean, and 0 where it is masked.
FloatPlane reliefOf(const Strip& strip);

/// The signs of two Gabor filters that run around the iris, across its fibres.
IrisCode encodeStrip(const Strip& strip);

} // namespace whorl
