#pragma once

#include "engine/formats/io/failure.h"

#include <QCoreApplication>

namespace whorl {

struct SparseText {
    Q_DECLARE_TR_FUNCTIONS(Sparse)
};

} // namespace whorl
