#pragma once

#include "engine/core/error.h"

namespace whorl {

inline void requireSound(bool sound) {
    if (!sound)
        throw Error("a stored template is damaged");
}

} // namespace whorl
