#include "app/cli/examination/examination_output.h"

#include "app/cli/framework/command.h"
#include "app/cli/shared/values.h"
#include "engine/storage/examination/reading.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/examination/mark_summary.h"
#include "engine/workflows/examination/step_catalogue.h"

#include <QJsonArray>
#include <QtMath>

namespace whorl::cli {
namespace {

template <class Enum>
QString keyAmong(const QStringList& keys, Enum value) {
    return keys.value(static_cast<int>(value));
}

QJsonObject findingToJson(const Finding& finding) {
    const QStringList standings{"sound", "print-moved", "print-removed", "person-removed"};
    return {{"number", qint64{finding.id}},
            {"subject", textToJson(finding.subjectReference)},
            {"decision", keyAmong(decisionKeys(), finding.decision)},
            {"wording", finding.wording},
            {"short", textToJson(keyAmong({{}, "mark", "prints"}, finding.shortfall))},
            {"reason", finding.reason},
            {"print", idToJson(finding.print)},
            {"position", positionToJson(finding.position)},
            {"pairs", static_cast<int>(finding.pairs.size())},
            {"seen", static_cast<int>(finding.seen.size())},
            {"impressions", finding.impressions},
            {"examiner", finding.signature.examiner},
            {"account", finding.signature.account},
            {"time", timeText(finding.signature.time)},
            {"standing", keyAmong(standings, finding.standing)}};
}

QJsonObject conclusionToJson(const Conclusion& conclusion, bool withheld) {
    QJsonObject object{{"subject", textToJson(conclusion.subjectReference)},
                       {"awaits", keyAmong(verificationKeys(), conclusion.awaits)}};
    if (withheld)
        return object;
    QJsonArray verifications;
    for (const Finding& verification : conclusion.verifications) {
        QJsonObject second = findingToJson(verification);
        second["blind"] = verification.blind;
        second["agrees"] = conclusion.agreesWith(verification);
        verifications.append(second);
    }
    const QJsonValue awaits = object["awaits"];
    object = findingToJson(conclusion);
    object["awaits"] = awaits;
    object["superseded"] = conclusion.superseded;
    object["verifications"] = verifications;
    return object;
}

QJsonObject analysisToJson(const Analysis& analysis) {
    const AnalysisContent& content = analysis.content;
    QJsonArray steps, points;
    for (const EnhancementStep& step : content.steps)
        steps.append(QJsonObject{{"step", describe(step)}, {"on", step.enabled}});
    for (const MarkedPoint& point : content.markup.points)
        points.append(QJsonObject{{"x", point.position.x},
                                  {"y", point.position.y},
                                  {"angle", qRadiansToDegrees(wrapAngle(-point.direction))},
                                  {"type", keyAmong(pointKeys(), point.kind)},
                                  {"confidence", keyAmong(confidenceKeys(), point.confidence)},
                                  {"late", point.late}});
    const QRect& crop = content.crop;
    return {
        {"version", analysis.version},
        {"examiner", textToJson(analysis.signature.examiner)},
        {"frozen", textToJson(timeText(analysis.frozen))},
        {"ppi", content.scale.ppi > 0 ? QJsonValue(content.scale.ppi) : QJsonValue()},
        {"crop", crop.isNull() ? QJsonValue() : QJsonArray{crop.x(), crop.y(), crop.width(), crop.height()}},
        {"position", positionToJson(content.position)},
        {"value", keyAmong(valueKeys(), content.value)},
        {"notes", content.notes},
        {"steps", steps},
        {"points", points}};
}

} // namespace

const QStringList& decisionKeys() {
    static const QStringList keys{"identification", "support-same", "inconclusive", "support-different",
                                  "exclusion"};
    return keys;
}

const QStringList& valueKeys() {
    static const QStringList keys{"undecided", "of-value", "exclusion-only", "no-value", "not-a-print"};
    return keys;
}

const QStringList& confidenceKeys() {
    static const QStringList keys{"green", "yellow", "red"};
    return keys;
}

const QStringList& pointKeys() {
    static const QStringList keys{"ending", "bifurcation", "unsure", "core", "delta"};
    return keys;
}

const QStringList& verificationKeys() {
    static const QStringList keys{"none", "open", "blind"};
    return keys;
}

Option optionalText(Options& options, const char* name, std::optional<QString>& value, const QString& help) {
    return options.custom(name, [&value](const QString& word) { value = word; }, help).valueName("TEXT");
}

void ParticularsOptions::declare(Options& options, const char* referenceName) {
    optionalText(options, referenceName, reference_, Command::tr("The lab's own number or name for it"));
    optionalText(options, "--source", source_, Command::tr("Where it came from"));
    optionalText(options, "--notes", notes_, Command::tr("Replaces its notes"));
}

Particulars ParticularsOptions::appliedTo(const Particulars& held) const {
    return {reference_.value_or(held.reference), source_.value_or(held.source), notes_.value_or(held.notes)};
}

std::vector<double> numbersIn(const QString& word, qsizetype count) {
    constexpr double greatest = 1e6;
    std::vector<double> numbers;
    for (const QString& part : word.split(u',')) {
        bool valid = false;
        numbers.push_back(part.toDouble(&valid));
        if (!valid || !(std::abs(numbers.back()) <= greatest))
            throw UsageError(Command::tr("\"%1\" is not a number that can be used").arg(part));
    }
    if (std::ssize(numbers) != count)
        throw UsageError(Command::tr("give %1 numbers with commas between them").arg(count));
    return numbers;
}

QRect rectangleIn(const QString& word) {
    const std::vector<double> numbers = numbersIn(word, 4);
    return {qRound(numbers[0]), qRound(numbers[1]), qRound(numbers[2]), qRound(numbers[3])};
}

QJsonObject particularsToJson(const Particulars& particulars) {
    return {
        {"reference", particulars.reference}, {"source", particulars.source}, {"notes", particulars.notes}};
}

void printMark(Console& console, const Case& source, SampleId id) {
    const Mark mark = openMark(source, id);
    printMark(console, mark,
              exhibitReference({.exhibits = listExhibits(source, mark.sample.investigation)}, mark));
}

void printMark(Console& console, const Mark& mark, const QString& exhibit) {
    if (!console.json()) {
        QStringList heading{
            mark.sample.reference,   mark.particulars.reference,
            mark.sample.fileName,    exhibit.isEmpty() ? exhibit : Command::tr("on exhibit %1").arg(exhibit),
            mark.particulars.source, mark.particulars.notes};
        heading.removeAll(QString());
        console.print(heading.join(u", "));
        for (const QString& line : summariseMark(mark))
            console.print("  " + line);
        return;
    }
    QJsonArray searches, conclusions;
    for (const MarkSearch& search : mark.searches)
        searches.append(qint64{search.search});
    for (const Conclusion& conclusion : mark.conclusions)
        conclusions.append(conclusionToJson(conclusion, mark.withheld));
    QJsonObject line = particularsToJson(mark.particulars);
    line["mark"] = mark.sample.reference;
    line["file"] = mark.sample.fileName;
    line["sha256"] = toHex(mark.sample.sha256);
    line["exhibit"] = textToJson(exhibit);
    line["withheld"] = mark.withheld;
    line["analysis"] = analysisToJson(workingAnalysis(mark));
    line["searches"] = searches;
    line["conclusions"] = conclusions;
    console.print(line);
}

} // namespace whorl::cli
