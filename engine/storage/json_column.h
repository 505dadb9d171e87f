#pragma once

#include "engine/formats/io/file.h"
#include "engine/storage/database.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace whorl {

inline QString compactJson(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

inline QJsonObject jsonColumn(const Statement& row, int column) {
    return QJsonDocument::fromJson(asText(row.blob(column)).toByteArray()).object();
}

} // namespace whorl
