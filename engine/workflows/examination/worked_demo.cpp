#include "engine/workflows/examination/worked_demo.h"

#include "engine/formats/image/image_file.h"
#include "engine/storage/audit.h"
#include "engine/storage/examination/reading.h"
#include "engine/synthesis/photograph/photograph.h"
#include "engine/workflows/compare.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/examination/mark_import.h"
#include "engine/workflows/examination/step_catalogue.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/search.h"
#include "engine/workflows/stored_print.h"

namespace whorl {
namespace {

/// Whose finger left a mark. The demo numbers its fingers from 1, ten to a person.
struct DemoSource {
    const char* subject;
    Position finger;
    int seed;
};
constexpr std::array<DemoSource, 2> demoSources{
    {{"DEMO-001", Position::RightMiddle, 3}, {"DEMO-003", Position::RightThumb, 21}}};

/// The generator's own truth stands in for an examiner's markup.
AnalysisContent analysisOfDemo(const GeneratedPrint& mark, Point corner, const MarkScale& scale,
                               bool lightOnDark) {
    AnalysisContent content{
        .scale = scale,
        .crop = {qRound(corner.x), qRound(corner.y), mark.image.width(), mark.image.height()},
        .steps = {usualStep(StepKind::LocalContrast)},
        .value = MarkValue::OfValue,
        .notes = WorkflowText::tr("Generated: the points are those that the generator put there.")};

    if (lightOnDark)
        content.steps.push_back({StepKind::Invert});
    for (const Minutia& minutia : mark.truth.minutiae)
        content.markup.points.push_back(
            {rescaled(minutia.position, mark.ppi / workingPpi) + corner, minutia.direction,
             minutia.type == MinutiaType::Ending ? PointKind::Ending : PointKind::Bifurcation,
             content.markup.points.size() % 4 == 3 ? Confidence::Yellow : Confidence::Green});
    return content;
}

Sample addDemoPhotograph(Case& demo, const GreyImage& image) {
    const Bytes png = encodeImage(image, ImageFormat::Png, std::nullopt);
    Sample sample{.role = SampleRole::Mark,
                  .investigation = defaultInvestigation,
                  .sha256 = sha256(png),
                  .fileName = QStringLiteral("generated-photograph.png"),
                  .size = {image.width(), image.height()},
                  .generated = true};
    Transaction transaction(demo);
    sample.original = storeOriginal(transaction, png, sample.sha256);
    addSample(transaction, sample);
    transaction.commit();
    return sample;
}

void identifyInDemo(Case& demo, const Sample& mark, const DemoSource& source, VerificationKind verification,
                    SearchId search = 0) {
    const SubjectId subject = requireSubject(demo, source.subject).id;
    const std::vector<Sample> prints = frictionRidgesOf(demo, subject);
    const Sample& print = *std::ranges::find(prints, source.finger, &Sample::position);
    const AnalysisContent content = workingAnalysis(openMark(demo, mark.id)).content;
    const PrintFeatures features =
        searchFeatures(extractMark(demo, mark, content), mark, content, FeatureSource::Examiner);
    std::vector<PointPair> pairs;
    for (const PairedMinutiae& pair :
         comparePrints({.features = features}, {.features = loadFeatures(demo, print)}).pairs)
        pairs.push_back(
            {frameOf(mark.size, content).toOriginal(pair.query.position), pair.known.position, false, true});
    std::ranges::sort(pairs, {}, [](const PointPair& pair) { return pair.mark.y; });
    saveComparison(demo, mark.id, print.id, pairs, false);
    recordVerdict(demo,
                  {.mark = mark.id,
                   .subject = subject,
                   .decision = Decision::Identification,
                   .reason = WorkflowText::tr("A worked example: the generator made both from this finger."),
                   .print = print.id,
                   .search = search,
                   .verification = verification});
}

void excludeInDemo(Case& demo, const Sample& mark, const char* reference) {
    Verdict verdict{.mark = mark.id,
                    .subject = requireSubject(demo, reference).id,
                    .decision = Decision::Exclusion,
                    .reason = WorkflowText::tr(
                        "A worked example: the generator made the mark from another person's finger.")};
    for (const Sample& print : frictionRidgesOf(demo, verdict.subject))
        verdict.alsoSeen.push_back(print.id);
    recordVerdict(demo, verdict);
}

} // namespace

void workDemoInvestigation(Case& demo, const Job& job) {
    if (!findSubject(demo, demoSources[1].subject))
        return;
    std::vector<GeneratedPrint> generated;
    generated.reserve(demoSources.size());
    for (const DemoSource& source : demoSources)
        generated.push_back(
            GeneratedFinger(source.seed)
                .mark({.seed = 5, .ppi = 1000, .difficulty = 0.25F, .lightOnDark = !generated.empty()}));
    const GeneratedPhotograph photograph = photographMarks(generated);
    const MarkScale scale =
        scaleFromRuler(photograph.rulerFrom, photograph.rulerTo, photograph.rulerMillimetres);

    const OperatorScope examiner(WorkflowText::tr("Demo examiner"));
    setParticulars(demo, {},
                   {WorkflowText::tr("Demo"), WorkflowText::tr("Whorl's generator"),
                    WorkflowText::tr("Every print, mark and conclusion here is generated.")});
    saveExhibit(demo, {}, {0, {"E1", WorkflowText::tr("A generated window frame")}});
    setNamedPerson(demo, {}, "DEMO-001", PersonRole::Suspect);
    setNamedPerson(demo, {}, "DEMO-002", PersonRole::LawfulAccess);
    std::vector marks{addDemoPhotograph(demo, photograph.image)};
    for (std::size_t index = 0; index < generated.size(); ++index) {
        job.throwIfCancelled();
        const AnalysisContent content =
            analysisOfDemo(generated[index], photograph.corners[index], scale, index > 0);
        if (index > 0)
            marks.push_back(cutMark(demo, marks.front().id, content.crop));
        setMarkParticulars(demo, marks[index].id, "E1", {QStringLiteral("E1/%1").arg(index + 1)});
        saveAnalysis(demo, marks[index].id, content);
        freezeAnalysis(demo, marks[index].id);
    }
    identifyInDemo(demo, marks[0], demoSources[0], VerificationKind::Open);
    excludeInDemo(demo, marks[1], "DEMO-001");
    excludeInDemo(demo, marks[1], "DEMO-002");
    const SearchId search =
        Searcher().search(demo, Query{.stored = {{marks[1].id}}}, {.mark = true}, job).search.id;
    identifyInDemo(demo, marks[1], demoSources[1], VerificationKind::Open, search);

    const OperatorScope verifier(WorkflowText::tr("Demo verifier"));
    identifyInDemo(demo, marks[0], demoSources[0], VerificationKind::None);
}

} // namespace whorl
