#include "engine/plots/figures.h"

#include <algorithm>

namespace whorl {

QString cellText(const FigureColumn& column, const QVariant& cell, const QLocale& locale) {
    const bool real = cell.typeId() == QMetaType::Double;
    if (cell.isNull() || (real && std::isnan(cell.toDouble())))
        return QStringLiteral("–");
    if (!real)
        return cell.typeId() == QMetaType::QString ? column.words.value(cell.toString(), cell.toString())
                                                   : locale.toString(cell.toLongLong());
    const double value = cell.toDouble() * (column.percent ? 100 : 1);
    const QString number = std::isinf(value)        ? QStringLiteral("∞")
                           : std::abs(value) >= 1e9 ? locale.toString(value, 'e', 2)
                                                    : locale.toString(value, 'f', column.decimals);
    return column.percent ? number + locale.percent() : number;
}

QList<QStringList> tableText(const FigureTable& table, const QLocale& locale) {
    QList<QStringList> lines(static_cast<qsizetype>(table.rows.size()) + 1);
    for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
        lines[0].append(table.columns[column].title);
        for (qsizetype row = 0; row < std::ssize(table.rows); ++row)
            lines[row + 1].append(
                cellText(table.columns[column], table.rows[row].cells.value(column), locale));
    }
    return lines;
}

QJsonObject rowToJson(const FigureTable& table, const FigureRow& row) {
    QJsonObject object;
    for (qsizetype column = 0; column < std::ssize(table.columns); ++column)
        object.insert(table.columns[column].key, QJsonValue::fromVariant(row.cells.value(column)));
    return object;
}

FigureTable tableOf(const Plot& plot) {
    const auto anyPoint = [&](auto has) {
        return std::ranges::any_of(
            plot.series, [&](const PlotSeries& series) { return std::ranges::any_of(series.points, has); });
    };
    const bool spread = anyPoint([](const PlotPoint& point) { return !std::isnan(point.low); });
    const bool labels = anyPoint([](const PlotPoint& point) { return !point.label.isEmpty(); });

    const auto column = [](const PlotAxis& axis, const char* usual) {
        return FigureColumn{axis.key.isEmpty() ? usual : axis.key};
    };
    FigureTable table{
        plot.key, plot.title, plot.note, {{"series"}, column(plot.x, "x"), column(plot.y, "y")}};
    if (spread)
        table.columns.insert(table.columns.end(), {{"low"}, {"high"}});
    if (labels)
        table.columns.push_back({"label"});
    for (const PlotSeries& series : plot.series)
        for (const PlotPoint& point : series.points) {
            QVariantList cells{series.name, point.x, point.y};
            if (spread)
                cells << point.low << point.high;
            if (labels)
                cells << point.label;
            table.rows.push_back({cells, point.tag});
        }
    return table;
}

} // namespace whorl
