#include "engine/formats/manifest/manifest.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/formats/manifest/csv_rows.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/formats/manifest/typed_date.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace whorl {
namespace {

class ManifestParser {
    Q_DECLARE_TR_FUNCTIONS(ManifestParser)
public:
    ManifestParser(ByteView content, const QString& folder, ManifestUse use) : folder_(folder), use_(use) {
        const QByteArrayView bytes = asText(content);
        if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
            fail(tr("this is a spreadsheet's own file. Save it as CSV."));
        QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
        text_ = QString(decode(bytes)).toUtf8();
    }

    std::vector<ManifestRow> parse() {
        findHeader();
        naming(tr("line %1").arg(header_.line), [&] { mapColumns(); });
        std::vector<ManifestRow> rows;
        const CsvOutcome outcome = forEachCsvRow(text_, delimiter_, [&](const CsvRow& row) {
            if (row.line > header_.line && !isFiller(row))
                rows.push_back(naming(tr("line %1").arg(row.line), [&] { return readRow(row); }));
            return rows.size() <= maxManifestRows;
        });
        if (outcome.end == CsvEnd::UnclosedQuote)
            fail(tr("line %1: a quotation mark is opened and never closed.").arg(outcome.line));
        if (outcome.end == CsvEnd::RowTooLong)
            fail(tr("line %1: the row is over 1 MB long, or a quotation mark is never closed.")
                     .arg(outcome.line));
        if (outcome.end == CsvEnd::Stopped)
            fail(tr("more than %L1 rows. Split it into several manifests.").arg(maxManifestRows));
        if (rows.empty())
            fail(tr("no files are listed under the header on line %1.").arg(header_.line));
        return rows;
    }

private:
    enum Column : std::uint8_t { File, Subject, PositionCode, Ppi, Query, Page, Date, ColumnCount };
    static constexpr int headerSearchLines = 100;

    /// The column's own name, then others that people give it.
    static const QStringList& namesOf(int column) {
        static const std::array<QStringList, ColumnCount> names = {{
            {"file", "filename", "filepath", "path"},
            {"subject", "subjectid"},
            {"position", "fingerposition", "finger", "fgp"},
            {"ppi", "dpi", "resolution", "resolutionppi"},
            {"query", "queryid"},
            {"page", "pagenumber", "pageno"},
            {"date", "datetaken", "taken", "dateprinted"},
        }};
        return names[column];
    }

    static QStringList headings(const CsvRow& row) {
        static const QRegularExpression notLetter("[^a-z0-9]");
        QStringList result;
        for (const QString& cell : row.cells)
            result += cell.toLower().remove(notLetter);
        return result;
    }

    /// How many of our columns the row names; 0 without `file`.
    static int columnsNamed(const CsvRow& row) {
        const QStringList cells = headings(row);
        const auto has = [&](int column) {
            return std::ranges::any_of(namesOf(column),
                                       [&](const QString& name) { return cells.contains(name); });
        };
        return has(File) ? 1 + has(Subject) + has(PositionCode) + has(Ppi) + has(Query) : 0;
    }

    /// The header settles the delimiter. Tab comes first, so that a lone column is not split at commas.
    void findHeader() {
        int most = 0;
        const QByteArrayView top = QByteArrayView(text_).first(std::min(text_.size(), maxCsvRowBytes));
        for (const char delimiter : {'\t', ',', ';', '|'})
            forEachCsvRow(top, delimiter, [&](const CsvRow& row) {
                if (const int named = columnsNamed(row); named > most) {
                    most = named;
                    header_ = row;
                    delimiter_ = delimiter;
                }
                return row.line < headerSearchLines;
            });
        if (most == 0)
            fail(tr("no header with a \"file\" column in the first %1 lines. A manifest is CSV (UTF-8, or "
                    "UTF-16 "
                    "with a byte-order mark) with the columns file, subject, position and ppi.")
                     .arg(headerSearchLines));
    }

    void mapColumns() {
        const QStringList cells = headings(header_);
        for (int column = 0; column < ColumnCount; ++column) {
            const QStringList& names = namesOf(column);
            const QStringList accepted = cells.contains(names.first()) ? names.first(1) : names;
            columns_[column] = -1;
            if (column >= Page && use_ != ManifestUse::Cards)
                continue;
            for (qsizetype index = 0; index < cells.size(); ++index) {
                if (!accepted.contains(cells[index]))
                    continue;
                if (columns_[column] >= 0)
                    fail(tr("columns %1 and %2 could both be \"%3\". Rename or remove one.")
                             .arg(columns_[column] + 1)
                             .arg(index + 1)
                             .arg(names.first()));
                columns_[column] = index;
            }
        }
        if (use_ != ManifestUse::Search && columns_[Subject] < 0)
            fail(tr("the header has no \"subject\" column, which enrolment needs."));
    }

    static bool blankFrom(const CsvRow& row, qsizetype first) {
        return std::all_of(row.cells.begin() + std::min(first, row.cells.size()), row.cells.end(),
                           [](QStringView text) { return text.trimmed().isEmpty(); });
    }

    /// An empty row, a comment, or the header again where two lists were joined.
    bool isFiller(const CsvRow& row) const {
        return blankFrom(row, 0) || row.cells == header_.cells ||
               (row.cells.first().startsWith("# ") && blankFrom(row, 1));
    }

    QString cell(const CsvRow& row, Column column) const {
        QString text = row.cells.value(columns_[column]).trimmed();
        // How spreadsheet users keep leading zeros: ="007".
        if (text.size() >= 3 && text.startsWith("=\"") && text.endsWith('"'))
            text = text.mid(2, text.size() - 3).trimmed();
        if (text.contains(QChar::ReplacementCharacter))
            fail(tr("\"%1\" is not UTF-8 text. Save the manifest as \"CSV UTF-8\".").arg(text));
        if (std::ranges::any_of(text, [](QChar c) { return c.category() == QChar::Other_Control; }))
            fail(tr("the %1 cell holds a line break or control character.").arg(namesOf(column).first()));
        return text;
    }

    ManifestRow readRow(const CsvRow& row) const {
        if (!blankFrom(row, header_.cells.size()))
            fail(tr(
                "more cells than the header has columns. Put a value that holds the separator in quotation "
                "marks."));
        ManifestRow result;
        result.line = row.line;
        const QString file = cell(row, File).replace('\\', '/');
        if (file.isEmpty())
            fail(tr("no file is given."));
        result.file = folder_.filePath(file);
        result.subject = cell(row, Subject).replace(QChar::Nbsp, ' ');
        if (use_ != ManifestUse::Search && result.subject.isEmpty())
            fail(tr("no subject is given for \"%1\".").arg(file));
        result.query = cell(row, Query);
        if (const QString position = cell(row, PositionCode); !position.isEmpty())
            result.position = parsePosition(position);
        if (const QString ppi = cell(row, Ppi); !ppi.isEmpty()) {
            result.ppi = ppiFromText(ppi);
            if (!result.ppi)
                fail(tr("\"%1\" is not a resolution. Give pixels per inch, such as 500, or leave it empty.")
                         .arg(ppi));
        }
        if (const QString page = cell(row, Page); !page.isEmpty()) {
            static const QRegularExpression whole(R"(^0*([1-9]\d{0,4})(?:[.,]0{1,2})?$)");
            result.page = whole.match(page).captured(1).toInt() - 1;
            if (result.page < 0)
                fail(tr("\"%1\" is not a page. Give a number from 1, or leave it empty.").arg(page));
        }
        if (const QString date = cell(row, Date); !date.isEmpty())
            result.taken = parseDate(date);
        return result;
    }

    QDir folder_;
    ManifestUse use_;
    QByteArray text_;
    char delimiter_ = ',';
    CsvRow header_;
    std::array<qsizetype, ColumnCount> columns_{};
};

} // namespace

std::optional<double> ppiFromText(const QString& text) {
    // No scan has 1.2 ppi, so a separator after one or two digits and before three can only group thousands.
    static const QRegularExpression number(
        R"(^(?:([12]?\d)[.,'’\h](?=\d{3}(?![\de])))?(\d+(?:[.,]\d+)?(?:e\+?\d+)?)\h*(?:[pd]pi)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = number.match(text.trimmed());
    const double ppi = QString(match.captured(1) + match.captured(2)).replace(',', '.').toDouble();
    return ppi >= 50 && ppi <= 20'000 ? std::optional(ppi) : std::nullopt;
}

std::vector<ManifestRow> parseManifest(ByteView content, const QString& folder, ManifestUse use) {
    return ManifestParser(content, folder, use).parse();
}

std::vector<ManifestRow> readManifest(const QString& path, ManifestUse use) {
    const Bytes content = readFile(path, maxManifestBytes);
    return naming(path, [&] { return parseManifest(content, QFileInfo(path).path(), use); });
}

} // namespace whorl
