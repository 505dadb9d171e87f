#include "tests/translations/catalogue.h"

#include "tests/support/scratch_folder.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <tuple>

namespace whorl::test {
namespace {

/// Placeholders, options and the patterns of file filters.
QStringList fixedParts(const QString& text) {
    static const QRegularExpression part(QStringLiteral(R"(%L?(\d+|n)|--[a-z][a-z0-9-]*|\*\.\w+|;;)"));
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text))
        parts << match.captured();
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

} // namespace

bool MessageKey::operator<(const MessageKey& other) const {
    return std::tie(context, source, disambiguation) <
           std::tie(other.context, other.source, other.disambiguation);
}

Catalogue parseCatalogue(const QByteArray& xml) {
    Catalogue catalogue;
    MessageKey key;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"name") {
            key.context = reader.readElementText().toUtf8();
        } else if (reader.name() == u"source") {
            key = {key.context, reader.readElementText().toUtf8(), {}};
        } else if (reader.name() == u"comment") {
            key.disambiguation = reader.readElementText().toUtf8();
        } else if (reader.name() == u"translation") {
            const bool finished = !reader.attributes().hasAttribute("type");
            const QString text = reader.readElementText(QXmlStreamReader::SkipChildElements);
            catalogue[key] = finished ? text : QString();
        }
    }
    return catalogue;
}

Catalogue shippedCatalogue(const QString& language) {
    return parseCatalogue(contentOf(WHORL_SOURCE_DIR "/translations/whorl_" + language + ".ts"));
}

SourceText readSourceText() {
    const ScratchFolder folder;
    QProcess lupdate;
    lupdate.setWorkingDirectory(WHORL_SOURCE_DIR);
    lupdate.start(WHORL_LUPDATE, QProcess::splitCommand(u"" WHORL_LUPDATE_SOURCES)
                                     << "-silent" << "-ts" << folder.path("sources.ts"));
    if (!lupdate.waitForFinished(120'000) || lupdate.exitCode() != 0)
        qFatal("lupdate failed: %s", lupdate.readAllStandardError().constData());
    const QStringList lines = QString::fromUtf8(lupdate.readAllStandardError()).split(u'\n');
    return {parseCatalogue(contentOf(folder.path("sources.ts"))),
            lines.filter(QRegularExpression(QStringLiteral(R"(:\d+: )"))).join(u'\n')};
}

QStringList catalogueFaults(const Catalogue& sources, const Catalogue& translated) {
    QStringList faults;
    for (const auto& [key, unused] : sources)
        if (!translated.contains(key))
            faults << "missing: " + key.text();
    for (const auto& [key, translation] : translated)
        if (!sources.contains(key))
            faults << "stale: " + key.text();
        else if (translation.isEmpty())
            faults << "unfinished: " + key.text();
        else if (fixedParts(translation) != fixedParts(QString::fromUtf8(key.source)))
            faults << "placeholders differ: " + key.text();
    return faults;
}

} // namespace whorl::test
