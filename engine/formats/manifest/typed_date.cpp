#include "engine/formats/manifest/typed_date.h"

#include "engine/formats/io/failure.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace whorl {
namespace {

/// The English for a month's name in the window's other languages; any other word as it is.
QString inEnglish(const QString& word) {
    for (const QLocale& locale : {QLocale(QLocale::German), QLocale(QLocale::Spanish)})
        for (int month = 1; month <= 12; ++month)
            if (word.size() >= 3 && locale.monthName(month).startsWith(word, Qt::CaseInsensitive))
                return QLocale::c().monthName(month);
    return word;
}

} // namespace

QDate parseDate(const QString& text) {
    static const QRegularExpression time(R"([T\h]+\d{1,2}:\d\d.*$)");
    static const QRegularExpression separators(R"([\h,./-]+)");
    static const QRegularExpression dotted(R"(^\d+\.\h*\d+\.)");
    const QString day = text.trimmed().remove(time);
    QStringList parts = day.split(separators, Qt::SkipEmptyParts);
    parts.removeIf([](const QString& word) { return word.compare(u"de", Qt::CaseInsensitive) == 0; });
    std::ranges::transform(parts, parts.begin(), inEnglish);
    const QString words = parts.join(u' ');
    QStringList forms{"yyyy M d",   "yyyyMMdd",    "d MMM yyyy", "d MMMM yyyy",
                      "MMM d yyyy", "MMMM d yyyy", "d M yyyy"};
    // Where dates have dots, the day comes first.
    if (!dotted.match(day).hasMatch())
        forms << "M d yyyy";
    QDate found;
    for (const QString& form : std::as_const(forms)) {
        const QDate date = QLocale::c().toDate(words, form);
        if (!date.isValid() || date.year() < 1850)
            continue;
        if (found.isValid() && found != date)
            fail(QCoreApplication::translate("TypedDate",
                                             "the date \"%1\" could be %2 or %3; write it as one of those")
                     .arg(text, found.toString(Qt::ISODate), date.toString(Qt::ISODate)));
        found = date;
    }
    if (!found.isValid())
        fail(QCoreApplication::translate("TypedDate", "\"%1\" is not a date; write it as 2024-03-31")
                 .arg(text));
    return found;
}

} // namespace whorl
