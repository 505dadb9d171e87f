#include "engine/workflows/examination/examination_wording.h"

#include "engine/formats/manifest/position_names.h"
#include "engine/storage/examination/record_seals.h"
#include "engine/storage/settings.h"
#include "engine/workflows/internal/text.h"

#include <QMap>

namespace whorl {
namespace {

constexpr auto stepsSetting = "conclusions.five-steps";
constexpr auto blindSetting = "candidates.blind";

QString wordingSetting(std::size_t decision) {
    constexpr std::array keys{"identification", "support-same", "inconclusive", "support-different",
                              "exclusion"};
    return QStringLiteral("conclusions.") + keys.at(decision);
}

template <class Enum>
QString nameAmong(Enum value, const QStringList& names) {
    return names.value(static_cast<int>(value));
}

/// The audit trail holds them in English.
QString changesInWords(const QString& changes) {
    const QMap<QString, QString> words{{"scale", WorkflowText::tr("scale")},
                                       {"crop", WorkflowText::tr("crop")},
                                       {"enhancement", WorkflowText::tr("enhancement")},
                                       {"markup", WorkflowText::tr("markup")},
                                       {"position", WorkflowText::tr("position")},
                                       {"value", WorkflowText::tr("value")},
                                       {"notes", WorkflowText::tr("notes")},
                                       {"frozen", WorkflowText::tr("frozen")},
                                       {"started", WorkflowText::tr("started")}};
    QStringList parts = changes.split(QStringLiteral(", "));
    for (QString& part : parts)
        part = words.value(part, part);
    return parts.join(u", ");
}

} // namespace

std::vector<Decision> LabPractice::decisions() const {
    using enum Decision;
    return fiveSteps ? std::vector{Identification, SupportSame, Inconclusive, SupportDifferent, Exclusion}
                     : std::vector{Identification, Inconclusive, Exclusion};
}

QString LabPractice::wordsFor(Decision decision) const {
    const QString& own = wording.at(static_cast<std::size_t>(decision));
    return own.isEmpty() ? decisionName(decision) : own;
}

LabPractice labPractice(const Case& source) {
    LabPractice practice{!setting(source, stepsSetting).isEmpty(), !setting(source, blindSetting).isEmpty()};
    for (std::size_t decision = 0; decision < practice.wording.size(); ++decision)
        practice.wording[decision] = setting(source, wordingSetting(decision));
    return practice;
}

void changeLabPractice(Case& target, const LabPractice& practice) {
    Transaction transaction(target);
    changeSetting(transaction, stepsSetting, practice.fiveSteps ? "yes" : "");
    changeSetting(transaction, blindSetting, practice.blindLists ? "yes" : "");
    QStringList used;
    for (std::size_t decision = 0; decision < practice.wording.size(); ++decision) {
        const QString words = practice.wordsFor(static_cast<Decision>(decision)).simplified();
        if (words.isEmpty() || used.contains(words, Qt::CaseInsensitive))
            fail(WorkflowText::tr("each decision needs words of its own, and \"%1\" are not").arg(words));
        used << words;
        changeSetting(transaction, wordingSetting(decision), practice.wording[decision].simplified());
    }
    transaction.commit();
}

QString decisionName(Decision decision) {
    return nameAmong(decision,
                     {WorkflowText::tr("Identification"), WorkflowText::tr("Support for same source"),
                      WorkflowText::tr("Inconclusive"), WorkflowText::tr("Support for different source"),
                      WorkflowText::tr("Exclusion")});
}

QString valueName(MarkValue value) {
    return nameAmong(value, {WorkflowText::tr("Not assessed"), WorkflowText::tr("Of value"),
                             WorkflowText::tr("Exclusion only"), WorkflowText::tr("No value"),
                             WorkflowText::tr("Not a print")});
}

QString roleName(const NamedPerson& person) {
    const QString role =
        nameAmong(person.role, {WorkflowText::tr("Suspect"), WorkflowText::tr("Lawful access")});
    return person.subject.eliminationIn ? WorkflowText::tr("%1, elimination only").arg(role) : role;
}

QString featureSourceName(FeatureSource features) {
    return nameAmong(features,
                     {WorkflowText::tr("Automatic features"), WorkflowText::tr("Examiner's features"),
                      WorkflowText::tr("Examiner's and automatic")});
}

QString shortfallText(Shortfall shortfall) {
    return nameAmong(
        shortfall,
        {{}, WorkflowText::tr("The mark fell short"), WorkflowText::tr("The known prints fell short")});
}

QString standingText(Standing standing) {
    return nameAmong(standing, {{},
                                WorkflowText::tr("A print that it rests on has since been moved"),
                                WorkflowText::tr("A print that it rests on has since been removed"),
                                WorkflowText::tr("The person has since been removed")});
}

QString describe(const MarkScale& scale) {
    if (scale.ppi <= 0)
        return WorkflowText::tr("No scale");
    const QString ppi = QString::number(std::round(scale.ppi * 10) / 10);
    if (scale.source == ScaleSource::Ruler)
        return WorkflowText::tr("%1 ppi, from %2 mm on a ruler").arg(ppi).arg(scale.millimetres);
    return (scale.source == ScaleSource::Typed ? WorkflowText::tr("%1 ppi, as typed")
                                               : WorkflowText::tr("%1 ppi, as imported"))
        .arg(ppi);
}

QString describeVerification(const Conclusion& conclusion) {
    QStringList parts;
    for (const Finding& verification : conclusion.verifications) {
        const QString& name = verification.signature.examiner;
        const QString who = verification.blind ? WorkflowText::tr("%1 (blind)").arg(name) : name;
        const QString what = verification.decision == conclusion.decision
                                 ? verification.wording + ", " + positionName(verification.position)
                                 : verification.wording;
        parts << (conclusion.agreesWith(verification) ? WorkflowText::tr("Verified by %1").arg(who)
                                                      : WorkflowText::tr("%1 disagrees: %2").arg(who, what));
    }
    if (conclusion.awaits != VerificationKind::None)
        parts << (conclusion.awaits == VerificationKind::Blind ? WorkflowText::tr("Awaits blind verification")
                                                               : WorkflowText::tr("Awaits verification"));
    return parts.isEmpty() ? WorkflowText::tr("Not verified") : parts.join(u"; ");
}

QString describeExamination(const AuditEvent& event) {
    using namespace audit_action;
    const auto fact = [&](const char* key) { return event.facts[QLatin1String(key)].toVariant().toString(); };
    const QString mark = event.personal["mark"].toString(WorkflowText::tr("a mark since removed"));
    const QString subject =
        event.personal["subject"].toString(WorkflowText::tr("subject no. %1").arg(event.subject));
    const QString& action = event.action;
    if (action == describeInvestigation)
        return WorkflowText::tr("Changed the particulars of investigation no. %1").arg(fact("investigation"));
    if (action == changeExhibit)
        return WorkflowText::tr("Recorded exhibit no. %1").arg(fact("exhibit"));
    if (action == removeExhibit)
        return WorkflowText::tr("Removed exhibit no. %1").arg(fact("exhibit"));
    if (action == describeMark)
        return WorkflowText::tr("Changed the particulars of %1").arg(mark);
    if (action == namePerson)
        return WorkflowText::tr("Named %1 in investigation no. %2").arg(subject, fact("investigation"));
    if (action == unnamePerson)
        return WorkflowText::tr("No longer named %1 in investigation no. %2")
            .arg(subject, fact("investigation"));
    if (action == analyse)
        return WorkflowText::tr("Analysis %1 of %2: %3")
            .arg(fact("version"), mark, changesInWords(fact("change")));
    if (action == compare)
        return WorkflowText::tr("Compared %1 with a known print").arg(mark);
    if (action == conclude)
        return WorkflowText::tr("Recorded conclusion %1 on %2").arg(fact("conclusion"), mark);
    if (action == requestVerification)
        return (event.facts["kind"].toInt() == 0
                    ? WorkflowText::tr("Withdrew the request to verify conclusion %1 on %2")
                    : WorkflowText::tr("Asked for verification of conclusion %1 on %2"))
            .arg(fact("conclusion"), mark);
    if (action == verify)
        return WorkflowText::tr("Recorded a second examination of conclusion %1 on %2")
            .arg(fact("conclusion"), mark);
    if (action == searchMark)
        return WorkflowText::tr("Search %1 used analysis %2 of %3")
            .arg(QString::number(event.search), fact("version"), mark);
    return {};
}

} // namespace whorl
