#pragma once

#include "engine/core/packed.h"

#include <QRandomGenerator>

namespace whorl {

/// Hashed with personal text and erased with it, so that the hash in the chain then confirms no guess.
inline Bytes newSalt() {
    Bytes salt;
    for (int half = 0; half < 2; ++half)
        pack(salt, QRandomGenerator::system()->generate64());
    return salt;
}

} // namespace whorl
