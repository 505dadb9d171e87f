#pragma once

#include "engine/storage/examination/examination.h"

#include <QJsonArray>

// The JSON in a record's document. docs/case-file.md describes it.
namespace whorl {

QJsonObject toDocument(const Particulars& particulars);
Particulars particularsFrom(const QJsonObject& document);

/// With its id, mark and signature, so that a copy stands alone.
QJsonObject toDocument(const Analysis& analysis);
Analysis analysisFrom(const QJsonObject& document);

QJsonArray toDocument(const std::vector<PointPair>& pairs);
std::vector<PointPair> pairsFrom(const QJsonValue& document);

/// Without its reason and pairs.
QJsonObject toDocument(const Finding& finding);
Finding findingFrom(const QJsonObject& document);

/// A stored number as an enum whose values run from 0 to `last`.
template <class Enum>
Enum enumFrom(const QJsonValue& number, Enum last) {
    return static_cast<Enum>(std::clamp(number.toInt(), 0, static_cast<int>(last)));
}

} // namespace whorl
