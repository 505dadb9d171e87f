#pragma once

#include "engine/plots/figures.h"

namespace whorl {

/// On A4: the notes, the tables but for those of detail, and the plots as vectors.
QByteArray figuresPdf(const Figures& figures);

} // namespace whorl
