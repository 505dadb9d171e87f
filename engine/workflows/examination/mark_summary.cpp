#include "engine/workflows/examination/mark_summary.h"

#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/examination/step_catalogue.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/letter_case.h"

namespace whorl {
namespace {

QString minuteText(const QDateTime& time) {
    return time.toUTC().toString(u"yyyy-MM-dd HH:mm 'UTC'");
}

QString asSentences(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(u". ") + u'.';
}

/// Indented, under its conclusion.
QString groundsOf(const Finding& finding) {
    const QString basis =
        finding.decision <= Decision::SupportSame
            ? WorkflowText::tr("Pairs: %1").arg(finding.pairs.size())
            : WorkflowText::tr("%1 of %2 impressions seen").arg(finding.seen.size()).arg(finding.impressions);
    return "    " +
           asSentences({finding.signature.examiner + ", " + minuteText(finding.signature.time),
                        finding.wording, basis, shortfallText(finding.shortfall)}) +
           u' ' + finding.reason;
}

QString describeSearch(const MarkSearch& search) {
    return asSentences(
        {WorkflowText::tr("Search %1: %2")
             .arg(QString::number(search.search), featureSourceName(search.features)),
         search.maxTurn < 180 ? WorkflowText::tr("Within %1° of upright").arg(search.maxTurn) : QString()});
}

} // namespace

QString describe(const Analysis& analysis) {
    if (analysis.id == 0)
        return WorkflowText::tr("Not analysed yet.");
    const QString version = (analysis.verifying ? WorkflowText::tr("Verifier's analysis %1, by %2")
                                                : WorkflowText::tr("Analysis %1, by %2"))
                                .arg(QString::number(analysis.version), analysis.signature.examiner);
    return asSentences({version, analysis.frozen.isNull()
                                     ? WorkflowText::tr("Not frozen")
                                     : WorkflowText::tr("Frozen %1").arg(minuteText(analysis.frozen))});
}

QString summariseConclusion(const Conclusion& conclusion) {
    QString person =
        conclusion.subjectReference.isEmpty() ? WorkflowText::tr("(removed)") : conclusion.subjectReference;
    if (conclusion.decision <= Decision::SupportSame && conclusion.position != Position::Unknown)
        person += ", " + midSentence(positionName(conclusion.position));
    return asSentences(
        {WorkflowText::tr("%1: %2, by %3").arg(conclusion.wording, person, conclusion.signature.examiner),
         conclusion.superseded ? WorkflowText::tr("Superseded") : describeVerification(conclusion),
         standingText(conclusion.standing)});
}

QStringList summariseMark(const Mark& mark, SubjectId person) {
    QStringList lines;
    for (auto conclusion = mark.conclusions.rbegin(); conclusion != mark.conclusions.rend(); ++conclusion) {
        if (person != 0 && conclusion->subject != person)
            continue;
        if (mark.withheld) {
            lines << WorkflowText::tr(
                         "To verify blind against %1. The first examination is withheld until you decide.")
                         .arg(conclusion->subjectReference);
            continue;
        }
        lines << summariseConclusion(*conclusion) << groundsOf(*conclusion);
        std::ranges::transform(conclusion->verifications, std::back_inserter(lines), groundsOf);
    }
    if (person != 0 && !lines.isEmpty())
        return lines;

    const Analysis& analysis = workingAnalysis(mark);
    const AnalysisContent& content = analysis.content;
    lines << describe(analysis) + u' ' +
                 asSentences(
                     {describe(content.scale),
                      content.value != MarkValue::Undecided ? valueName(content.value) : QString(),
                      WorkflowText::tr("Minutiae marked: %1")
                          .arg(std::ranges::count_if(content.markup.points, &MarkedPoint::isMinutia))});
    QStringList steps;
    for (const EnhancementStep& step : content.steps)
        steps << (step.enabled ? describe(step) : WorkflowText::tr("%1 (off)").arg(describe(step)));
    if (!steps.isEmpty())
        lines << asSentences(steps);
    std::ranges::transform(mark.searches, std::back_inserter(lines), describeSearch);
    return lines;
}

} // namespace whorl
