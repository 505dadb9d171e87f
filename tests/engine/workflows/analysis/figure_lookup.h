#pragma once

#include "engine/plots/figures.h"

#include <algorithm>
#include <stdexcept>

namespace whorl::test {

template <class Figure>
const Figure& figureWithKey(const std::vector<Figure>& figures, const QString& key) {
    const auto found = std::ranges::find(figures, key, &Figure::key);
    if (found == figures.end())
        throw std::runtime_error("there is no figure " + key.toStdString());
    return *found;
}

/// As --json prints them.
inline QList<QJsonObject> rowsOfTable(const Figures& figures, const QString& key) {
    const FigureTable& table = figureWithKey(figures.tables, key);
    QList<QJsonObject> rows;
    for (const FigureRow& row : table.rows)
        rows.append(rowToJson(table, row));
    return rows;
}

} // namespace whorl::test
