#include "engine/storage/audit.h"
#include "engine/storage/examination/reading.h"
#include "engine/storage/inbox/hits.h"
#include "engine/workflows/indexing/indexes.h"
#include "tests/faults/trials/trial.h"

namespace whorl::test {
namespace {

QString placeText(Point place) {
    return QStringLiteral("%1,%2").arg(place.x).arg(place.y);
}

void addMarkup(Holdings& holdings, const Mark& mark) {
    int number = 0;
    for (const MarkedPoint& point : mark.analysis().content.markup.points)
        holdings[QStringLiteral("point %1").arg(number++)] << placeText(point.position);
    if (!mark.analysis().frozen.isNull())
        holdings["frozen"] << mark.sample.reference;
    number = 0;
    for (const PrintComparison& comparison : mark.comparisons)
        for (const PointPair& pair : comparison.pairs)
            holdings[QStringLiteral("pair %1").arg(number++)] << placeText(pair.known);
}

} // namespace

Holdings holdingsOf(const QString& casePath) {
    const Case source(casePath);
    Holdings holdings;
    for (const Subject& subject : listSubjects(source)) {
        QStringList& own = holdings[subject.reference] << "enrolled";
        for (const Sample& sample : samplesOfSubject(source, subject.id))
            own << QStringLiteral("%1 %2 %3")
                       .arg(codeOf(sample.position))
                       .arg(toHex(sample.sha256))
                       .arg(sample.templateVersion != 0);
        for (const auto& [name, value] : subjectDetails(source, subject.id))
            own << name + u'=' + value;
    }
    for (const Sample& mark : listSamples(source, SampleRole::Mark)) {
        holdings["mark " + mark.fileName] << toHex(mark.sha256);
        if (mark.reference == u"M2")
            addMarkup(holdings, loadMark(source, mark.id));
    }
    for (const IndexSettings& index : listIndexes(source))
        holdings["indexes"] << QJsonDocument(indexSettingsToJson(index)).toJson();
    for (const InboxHit& hit : listHits(source))
        holdings["hit on " + requireSample(source, hit.other).reference]
            << requireSample(source, hit.mark).reference;
    // These may rightly come again in a rerun.
    const QStringList repeatable{audit_action::searchUnsolved, audit_action::exportFile,
                                 audit_action::writeDocument, audit_action::backUp};
    for (const AuditEntry& entry : listAudit(source))
        if (!repeatable.contains(entry.event.action))
            holdings["audit"] << entry.event.action;
    holdings["audit"].sort();
    return holdings;
}

} // namespace whorl::test
