#pragma once

#include <QStringList>

#include <map>

// Qt Linguist's .ts files, as the tests read them.
namespace whorl::test {

struct MessageKey {
    QByteArray context;
    QByteArray source;
    QByteArray disambiguation;

    bool operator<(const MessageKey& other) const;
    QString text() const { return QString::fromUtf8(context + ": " + source); }
};

/// The translation is empty unless it is finished.
using Catalogue = std::map<MessageKey, QString>;

Catalogue parseCatalogue(const QByteArray& xml);
Catalogue shippedCatalogue(const QString& language);

struct SourceText {
    Catalogue messages;
    /// Each means a string that may be filed under the wrong context.
    QString warnings;
};

/// What lupdate finds in the sources now.
SourceText readSourceText();

/// A line for each string that is missing, unfinished, stale, or changes what the program fills in or reads.
QStringList catalogueFaults(const Catalogue& sources, const Catalogue& translated);

} // namespace whorl::test
