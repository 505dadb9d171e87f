#pragma once

#include "engine/formats/io/failure.h"

#include <QCoreApplication>

namespace whorl {

struct ImageText {
    Q_DECLARE_TR_FUNCTIONS(Image)
};

/// Reports what a codec library said of a file that it could not read.
[[noreturn]] inline void failDamaged(const char* format, const QString& cause) {
    fail(ImageText::tr("the %1 image is damaged or cut short: %2").arg(QLatin1String(format), cause));
}

} // namespace whorl
