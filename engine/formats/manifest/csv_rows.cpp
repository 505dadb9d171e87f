#include "engine/formats/manifest/csv_rows.h"

#include <QScopeGuard>

#include <csv.h>

#include <algorithm>

namespace whorl {
namespace {

// libcsv's callbacks only fill this in, so that the caller's errors are never thrown through C.
struct PendingCsvRow {
    CsvRow row{{}, 1};
    bool complete = false;

    static void addCell(void* text, std::size_t size, void* self) {
        static_cast<PendingCsvRow*>(self)->row.cells +=
            QString::fromUtf8(static_cast<const char*>(text), static_cast<qsizetype>(size));
    }
    static void finish(int /*terminator*/, void* self) { static_cast<PendingCsvRow*>(self)->complete = true; }
};

/// Takes the next line off the text, whichever of the three line endings it has.
QByteArrayView takeLine(QByteArrayView& text) {
    const auto* end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const QByteArrayView line(text.begin(), end);
    text = text.sliced(line.size());
    text = text.sliced(text.startsWith("\r\n") ? 2 : std::min<qsizetype>(1, text.size()));
    return line;
}

} // namespace

CsvOutcome forEachCsvRow(QByteArrayView text, char delimiter,
                         const std::function<bool(const CsvRow&)>& take) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, delimiter);
    csv_set_blk_size(&parser, 1 << 16);

    PendingCsvRow pending;
    qsizetype rowBytes = 0;
    for (int number = 1; !text.isEmpty(); ++number) {
        const QByteArrayView line = takeLine(text);
        rowBytes += line.size() + 1;
        if (rowBytes > maxCsvRowBytes)
            return {CsvEnd::RowTooLong, pending.row.line};
        for (const QByteArrayView part : {line, QByteArrayView("\n")})
            csv_parse(&parser, part.data(), part.size(), PendingCsvRow::addCell, PendingCsvRow::finish,
                      &pending);
        if (!pending.complete)
            continue;
        if (!take(pending.row))
            return {CsvEnd::Stopped, pending.row.line};
        pending = {{{}, number + 1}};
        rowBytes = 0;
    }
    return {rowBytes > 0 ? CsvEnd::UnclosedQuote : CsvEnd::Complete, pending.row.line};
}

} // namespace whorl
