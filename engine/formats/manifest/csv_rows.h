#pragma once

#include <QByteArrayView>
#include <QStringList>

#include <functional>

namespace whorl {

inline constexpr qsizetype maxCsvRowBytes = 1 << 20;

struct CsvRow {
    QStringList cells;
    /// Where the row begins, from 1.
    int line = 0;
};

enum class CsvEnd : std::uint8_t { Complete, Stopped, UnclosedQuote, RowTooLong };

struct CsvOutcome {
    CsvEnd end = CsvEnd::Complete;
    /// Where the last row began.
    int line = 0;
};

/// Hands each row of the UTF-8 text to `take`, until that returns false.
CsvOutcome forEachCsvRow(QByteArrayView text, char delimiter, const std::function<bool(const CsvRow&)>& take);

} // namespace whorl
