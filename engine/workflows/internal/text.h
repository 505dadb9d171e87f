#pragma once

#include <QCoreApplication>

namespace whorl {

struct WorkflowText {
    Q_DECLARE_TR_FUNCTIONS(Workflows)
};

inline QString messageOf(const std::exception& error) {
    return QString::fromUtf8(error.what());
}

/// "place: message".
inline QString at(const QString& place, const QString& message) {
    return place + QStringLiteral(": ") + message;
}

} // namespace whorl
