#pragma once

#include "engine/formats/manifest/position_names.h"

#include <QDateTime>
#include <QJsonValue>

// How single values look in every command's output.
namespace whorl::cli {

/// The code as a number; for an iris, its name.
inline QJsonValue positionToJson(Position position) {
    return isIris(position) ? QJsonValue(positionKey(position)) : QJsonValue(codeOf(position));
}

inline QJsonValue idToJson(std::int64_t id) {
    return id != 0 ? QJsonValue(qint64{id}) : QJsonValue();
}

inline QJsonValue textToJson(const QString& text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

inline QString scoreText(double score) {
    return QString::number(score, 'f', 2);
}

inline QString timeText(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODate);
}

} // namespace whorl::cli
