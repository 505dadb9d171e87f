#pragma once

#include "engine/core/error.h"

namespace whorl {

inline void requireSoundIndex(bool sound) {
    if (!sound)
        throw Error("a stored index is damaged");
}

} // namespace whorl
