#pragma once

#include "engine/plots/plot.h"

#include <QJsonObject>
#include <QLocale>
#include <QStringList>
#include <QVariantList>

// A measurement's results as named plots and tables, which the window, the command line and the exports all
// show as they come.
namespace whorl {

struct FigureColumn {
    /// Stable and untranslated, for CSV and JSON.
    QString key = {};
    QString title = {};
    /// Of real numbers, as people see them.
    int decimals = 2;
    /// Shares of 1, which people see in per cent.
    bool percent = false;
    /// What people see in place of a cell that is a stable key.
    QMap<QString, QString> words = {};
};

struct FigureRow {
    /// Text, whole and real numbers. A null or NaN has no value.
    QVariantList cells = {};
    /// As PlotPoint::tag.
    std::optional<std::int64_t> tag = {};
};

struct FigureTable {
    QString key = {};
    QString title = {};
    QString note = {};
    std::vector<FigureColumn> columns = {};
    std::vector<FigureRow> rows = {};
    /// It has a row for each image or query, and so is left out of the terminal's summary and the PDF.
    bool detail = false;
};

struct Figures {
    QString title = {};
    /// What was measured, and how.
    QStringList notes = {};
    std::vector<FigureTable> tables = {};
    std::vector<Plot> plots = {};
};

QString cellText(const FigureColumn& column, const QVariant& cell, const QLocale& locale = QLocale());
/// The headings, then the rows.
QList<QStringList> tableText(const FigureTable& table, const QLocale& locale = QLocale());
/// The cells under their columns' keys.
QJsonObject rowToJson(const FigureTable& table, const FigureRow& row);
/// A row for each point: series, x, y, and low, high and label if any point has them.
FigureTable tableOf(const Plot& plot);

} // namespace whorl
