#include "engine/workflows/examination/evaluation.h"

#include "engine/storage/examination/reading.h"
#include "engine/storage/examination/writing.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/internal/text.h"

namespace whorl {
namespace {

void requireNo(const Mark& mark, const QString& objection) {
    if (!objection.isEmpty())
        fail(at(mark.sample.reference, objection));
}

Subject comparedSubject(const Case& source, const Mark& mark, SubjectId id) {
    const auto subject = findSubject(source, id);
    if (!subject)
        fail(WorkflowText::tr("that is no known person's print; they may have been removed"));
    requireComparable(*subject, mark.sample.investigation);
    return *subject;
}

QString faultOfVerdict(const Verdict& verdict, const LabPractice& practice) {
    if (std::ranges::count(practice.decisions(), verdict.decision) == 0)
        return WorkflowText::tr("this case concludes in three steps, without \"%1\"")
            .arg(decisionName(verdict.decision));
    if (verdict.reason.trimmed().isEmpty())
        return WorkflowText::tr("a conclusion needs a reason (--reason)");
    if (verdict.decision == Decision::Inconclusive && verdict.shortfall == Shortfall::None)
        return WorkflowText::tr("say whether the mark or the known prints fell short (--short)");
    if (verdict.decision <= Decision::SupportSame && verdict.print == 0)
        return WorkflowText::tr("say which impression it rests on (--print)");
    return {};
}

void addImpressions(const Case& source, const Mark& mark, const Verdict& verdict, Finding& finding) {
    const std::vector<Sample> prints = frictionRidgesOf(source, verdict.subject);
    std::vector<SampleId> named = verdict.alsoSeen;
    if (verdict.print != 0)
        named.push_back(verdict.print);
    for (const SampleId id : named)
        if (std::ranges::count(prints, id, &Sample::id) == 0)
            requireNo(mark, WorkflowText::tr("sample %1 is not a print of %2")
                                .arg(QString::number(id), finding.subjectReference));

    finding.impressions = static_cast<int>(prints.size());
    for (const Sample& print : prints) {
        const PrintComparison* comparison = ownComparison(mark, print.id);
        if (comparison || std::ranges::count(named, print.id) > 0)
            finding.seen.push_back(print.id);
        if (print.id == verdict.print && verdict.decision != Decision::Exclusion) {
            finding.print = print.id;
            finding.position = print.position;
            finding.pairs = comparison ? comparison->pairs : std::vector<PointPair>();
        }
    }
    if (finding.seen.empty() && verdict.decision != Decision::Inconclusive)
        requireNo(mark, WorkflowText::tr("no impression of %1 has been compared with it (--seen)")
                            .arg(finding.subjectReference));
}

} // namespace

const PrintComparison* ownComparison(const Mark& mark, SampleId print) {
    for (const PrintComparison& comparison : mark.comparisons)
        if (comparison.print == print && sameExaminer(comparison.signature.examiner, operatorName()))
            return &comparison;
    return nullptr;
}

void saveComparison(Case& target, SampleId id, SampleId print, const std::vector<PointPair>& pairs,
                    bool passedOver) {
    Transaction transaction(target);
    const Mark mark = openMark(target, id);
    requireNo(mark, whyNotCompared(workingAnalysis(mark)));
    comparedSubject(target, mark, requireSample(target, print).subject);
    const PrintComparison* earlier = ownComparison(mark, print);
    if (earlier && earlier->pairs == pairs && earlier->passedOver == passedOver)
        return;
    PrintComparison comparison{earlier ? earlier->id : 0, id, print, pairs, passedOver};
    storeComparison(transaction, comparison);
    transaction.commit();
}

const Conclusion* conclusionOn(const Mark& mark, SubjectId subject) {
    const Conclusion* found = nullptr;
    for (const Conclusion& conclusion : mark.conclusions)
        if (conclusion.subject == subject && !conclusion.superseded &&
            (!found || found->awaits == VerificationKind::None))
            found = &conclusion;
    return found;
}

const Conclusion* conclusionToVerify(const Mark& mark, SubjectId subject) {
    const Conclusion* found = conclusionOn(mark, subject);
    return found && !sameExaminer(found->signature.examiner, operatorName()) ? found : nullptr;
}

bool isDisputed(const Conclusion& conclusion) {
    return !std::ranges::all_of(conclusion.verifications,
                                [&](const Finding& second) { return conclusion.agreesWith(second); });
}

QString whyNotDecided(const Analysis& analysis, Decision decision) {
    if (analysis.content.value == MarkValue::ExclusionOnly && decision <= Decision::SupportSame)
        return WorkflowText::tr("its analysis found it of value for exclusion only");
    // Which is how a verifier who finds a mark of no value disagrees.
    if (!analysis.frozen.isNull() && decision == Decision::Inconclusive)
        return {};
    return whyNotCompared(analysis);
}

Finding recordVerdict(Case& target, const Verdict& verdict) {
    Transaction transaction(target);
    const Mark mark = openMark(target, verdict.mark);
    const Subject subject = comparedSubject(target, mark, verdict.subject);
    const Conclusion* first = conclusionToVerify(mark, subject.id);
    if (!first && (verdict.mustVerify || mark.withheld))
        requireNo(mark,
                  conclusionOn(mark, subject.id)
                      ? WorkflowText::tr("the verifier cannot be the examiner who concluded")
                      : WorkflowText::tr("there is no conclusion on %1 to verify").arg(subject.reference));
    const LabPractice practice = labPractice(target);
    requireNo(mark, whyNotDecided(workingAnalysis(mark), verdict.decision));
    requireNo(mark, faultOfVerdict(verdict, practice));

    Finding finding{.mark = verdict.mark,
                    .subject = subject.id,
                    .subjectReference = subject.reference,
                    .decision = verdict.decision,
                    .wording = practice.wordsFor(verdict.decision),
                    .shortfall =
                        verdict.decision == Decision::Inconclusive ? verdict.shortfall : Shortfall::None,
                    .reason = verdict.reason.trimmed(),
                    .search = verdict.search,
                    .analysis = workingAnalysis(mark),
                    .blind = mark.withheld};
    addImpressions(target, mark, verdict, finding);
    storeFinding(transaction, finding, first ? first->id : 0);
    if (!first && verdict.verification != VerificationKind::None)
        storeVerificationRequest(transaction, finding, verdict.verification);
    transaction.commit();
    return finding;
}

void askForVerification(Case& target, SampleId id, RecordId conclusionId, VerificationKind kind) {
    Transaction transaction(target);
    const Mark mark = loadMark(target, id);
    const auto conclusion = std::ranges::find(mark.conclusions, conclusionId, &Conclusion::id);
    if (conclusion == mark.conclusions.end() || conclusion->superseded)
        requireNo(mark, WorkflowText::tr("it has no standing conclusion %1").arg(conclusionId));
    if (conclusion->awaits == kind)
        return;
    if ((kind != VerificationKind::Open || conclusion->awaits != VerificationKind::None) &&
        !sameExaminer(conclusion->signature.examiner, operatorName()))
        requireNo(mark, WorkflowText::tr("only the examiner who concluded can ask for blind verification, or "
                                         "change the request"));
    storeVerificationRequest(transaction, *conclusion, kind);
    transaction.commit();
}

} // namespace whorl
