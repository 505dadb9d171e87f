#pragma once

#include "engine/formats/io/failure.h"

#include <QCoreApplication>

namespace whorl {

struct WorkflowText {
    Q_DECLARE_TR_FUNCTIONS(Workflows)
};

/// "place: message".
inline QString at(const QString& place, const QString& message) {
    return place + QStringLiteral(": ") + message;
}

} // namespace whorl
