#include "engine/workflows/examination/analysis.h"

#include "engine/formats/image/image_file.h"
#include "engine/storage/audit.h"
#include "engine/storage/examination/reading.h"
#include "engine/storage/examination/writing.h"
#include "engine/workflows/examination/mark_import.h"
#include "engine/workflows/internal/text.h"

namespace whorl {
namespace {

bool isOwn(const Signature& signature) {
    return sameExaminer(signature.examiner, operatorName());
}

AnalysisContent frozenPart(AnalysisContent content) {
    const auto dropLate = [](auto& items) {
        std::erase_if(items, [](const auto& item) { return item.late; });
    };
    Markup& markup = content.markup;
    dropLate(markup.points);
    dropLate(markup.ridges);
    dropLate(markup.counts);
    dropLate(markup.notes);
    markup.dismissed.clear();
    content.steps.clear();
    return content;
}

/// For the audit trail, which a blind verifier can read: what changed, but never to what.
QString changesBetween(const AnalysisContent& before, const AnalysisContent& after) {
    QStringList parts;
    for (const auto& [name, same] : {std::pair("scale", before.scale == after.scale),
                                     {"crop", before.crop == after.crop},
                                     {"enhancement", before.steps == after.steps},
                                     {"markup", before.markup == after.markup},
                                     {"position", before.position == after.position},
                                     {"value", before.value == after.value},
                                     {"notes", before.notes == after.notes}})
        if (!same)
            parts << name;
    return parts.join(u", ");
}

/// The working analysis as a record that has yet to be stored.
Analysis nextVersion(const Mark& mark) {
    Analysis next = workingAnalysis(mark);
    next.id = 0;
    next.verifying |= std::ranges::any_of(mark.conclusions, [](const Conclusion& conclusion) {
        return conclusion.awaits != VerificationKind::None && !isOwn(conclusion.signature);
    });
    next.version = 1 + static_cast<int>(std::ranges::count_if(mark.analyses, [&](const Analysis& earlier) {
                       return earlier.id != 0 && earlier.verifying == next.verifying;
                   }));
    return next;
}

Analysis ownAnalysis(const Mark& mark) {
    const Analysis& working = workingAnalysis(mark);
    return working.id != 0 && isOwn(working.signature) ? working : nextVersion(mark);
}

void shareScale(Transaction& transaction, const Sample& mark, const MarkScale& before,
                const MarkScale& after) {
    for (const Sample& sample : samplesOfOriginal(transaction.target(), mark.original)) {
        if (sample.id == mark.id || !samePhotograph(sample, mark))
            continue;
        Analysis other = ownAnalysis(openMark(transaction.target(), sample.id));
        if (other.frozen.isNull() && !other.verifying && other.content.scale == before) {
            other.content.scale = after;
            storeAnalysis(transaction, other, QStringLiteral("scale"));
        }
    }
}

double checkedPpi(double ppi) {
    constexpr double leastPpi = 100;
    if (std::isnan(ppi) || ppi < leastPpi || ppi > maxTaggedPpi)
        fail(
            WorkflowText::tr("that makes %1 ppi, and a mark has from %2 to %3; check the length and its unit")
                .arg(QString::number(ppi, 'f', 0), QString::number(leastPpi), QString::number(maxTaggedPpi)));
    return ppi;
}

} // namespace

Mark openMark(const Case& source, SampleId mark) {
    return withheldFrom(operatorName(), loadMark(source, mark));
}

const Analysis& workingAnalysis(const Mark& mark) {
    const auto latest = std::find_if(mark.analyses.rbegin(), mark.analyses.rend(), [](const Analysis& one) {
        return !one.verifying || isOwn(one.signature);
    });
    return latest != mark.analyses.rend() ? *latest : mark.analysis();
}

void saveAnalysis(Case& target, SampleId id, const AnalysisContent& content,
                  const std::optional<AnalysisContent>& editedFrom) {
    Transaction transaction(target);
    const Mark mark = openMark(target, id);
    Analysis analysis = ownAnalysis(mark);
    const AnalysisContent before = std::exchange(analysis.content, content);
    if (before == content)
        return;
    if (editedFrom && *editedFrom != before)
        fail(at(
            mark.sample.reference,
            WorkflowText::tr("its analysis has been changed elsewhere meanwhile; make this change again")));
    if (!analysis.frozen.isNull() && frozenPart(before) != frozenPart(content))
        fail(at(mark.sample.reference,
                WorkflowText::tr("its analysis is frozen; to change that, analyse it again (--again)")));
    if (!mark.sample.hasImage && (before.scale != content.scale || before.steps != content.steps))
        fail(at(mark.sample.reference,
                WorkflowText::tr("it is minutiae alone, with no image to scale or enhance")));
    if (!content.crop.isNull() && content.crop != before.crop)
        checkCrop(mark.sample, content.crop);
    storeAnalysis(transaction, analysis, changesBetween(before, content));
    if (before.scale != content.scale && !analysis.verifying)
        shareScale(transaction, mark.sample, before.scale, content.scale);
    transaction.commit();
}

void freezeAnalysis(Case& target, SampleId id) {
    Transaction transaction(target);
    const Mark mark = openMark(target, id);
    Analysis analysis = ownAnalysis(mark);
    if (!analysis.frozen.isNull())
        return;
    if (analysis.content.value == MarkValue::Undecided)
        fail(at(mark.sample.reference,
                WorkflowText::tr("decide its value before freezing its analysis (--value)")));
    analysis.frozen = QDateTime::currentDateTimeUtc();
    storeAnalysis(transaction, analysis, QStringLiteral("frozen"));
    transaction.commit();
}

void analyseAgain(Case& target, SampleId id) {
    Transaction transaction(target);
    Analysis next = nextVersion(openMark(target, id));
    if (next.frozen.isNull())
        return;
    next.frozen = {};
    storeAnalysis(transaction, next, QStringLiteral("started"));
    transaction.commit();
}

QString whyNotCompared(const Analysis& analysis) {
    if (analysis.frozen.isNull())
        return WorkflowText::tr("its analysis must be frozen before any known print is shown");
    if (analysis.content.value > MarkValue::ExclusionOnly)
        return WorkflowText::tr("its analysis found it unfit for comparison");
    return {};
}

MarkScale scaleFromRuler(Point from, Point to, double millimetres) {
    return {checkedPpi(length(to - from) / millimetres * 25.4), ScaleSource::Ruler, from, to, millimetres};
}

MarkScale scaleFromPpi(double ppi) {
    return {checkedPpi(ppi), ScaleSource::Typed};
}

void checkCrop(const Sample& mark, const QRect& crop) {
    constexpr int leastSide = 32;
    if (!mark.hasImage || !QRect(QPoint(), mark.size).contains(crop) ||
        std::min(crop.width(), crop.height()) < leastSide)
        fail(at(mark.reference,
                WorkflowText::tr(
                    "a crop must lie within its image of %1 × %2 pixels, and be at least %3 each way")
                    .arg(mark.size.width())
                    .arg(mark.size.height())
                    .arg(leastSide)));
}

} // namespace whorl
