#pragma once

#include "engine/plots/plot_painter.h"

namespace whorl {

/// The size and look of a plot in a file, whatever the window's theme.
inline constexpr QRectF printedPlotArea(0, 0, 720, 440);
PlotLook printedPlotLook();

/// Needs a QGuiApplication.
QByteArray plotSvg(const Plot& plot);

} // namespace whorl
