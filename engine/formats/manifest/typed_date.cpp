#include "engine/formats/manifest/typed_date.h"

#include "engine/formats/io/failure.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace whorl {

QDate parseDate(const QString& text) {
    static const QRegularExpression time(R"([T\h]+\d{1,2}:\d\d.*$)");
    static const QRegularExpression separators(R"([\h,./-]+)");
    static const QRegularExpression dotted(R"(^\d+\.\h*\d+\.)");
    const QString day = text.trimmed().remove(time);
    const QString words = day.split(separators, Qt::SkipEmptyParts).join(u' ');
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
