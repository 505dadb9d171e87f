#include "engine/workflows/examination/mark_import.h"

#include "engine/extraction/extractor.h"
#include "engine/formats/io/file.h"
#include "engine/storage/examination/writing.h"
#include "engine/workflows/evidence/markup_exchange.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/internal/print_file.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/removal.h"

#include <QFileInfo>

namespace whorl {
namespace {

/// An ANSI/NIST file's marks, without the known prints that came beside them.
std::vector<PrintFile::Part> partsToImport(const PrintFile& file) {
    std::vector<PrintFile::Part> parts = file.parts();
    if (std::ranges::any_of(parts, &PrintFile::Part::mark))
        std::erase_if(parts, [](const PrintFile::Part& part) { return !part.mark; });
    std::erase_if(parts, [](const PrintFile::Part& part) { return isIris(part.position); });
    if (parts.empty())
        fail(WorkflowText::tr("an iris is not a mark"));
    return parts;
}

Sample sampleOfMark(const PrintFile& file, const PrintFile::Part& part, QStringList& warnings) {
    const PrintSource& source = file.source();
    const PrintFile::Content content = file.read(part);
    Sample sample{.role = SampleRole::Mark,
                  .position = part.position,
                  .fileName = QFileInfo(source.path).fileName(),
                  .part = part.index,
                  .rawGrey = source.rawSize.has_value(),
                  .hasImage = part.hasImage,
                  .size = content.recorded ? QSize(content.recorded->width, content.recorded->height)
                                           : QSize(content.image.width(), content.image.height()),
                  .ppi = source.ppi.value_or(content.taggedPpi.value_or(0))};
    if (source.ppi || !part.hasImage)
        return sample;
    if (whyNotExtracted(sample, {.scale = {sample.ppi}, .position = sample.position}).isEmpty() &&
        contradictedPpi(content.image, sample.ppi, extractFeatures(content.image, sample.ppi))) {
        warnings << at(
            file.placeOf(part),
            WorkflowText::tr("its ridge spacing contradicts its tag of %1 ppi, so it has no scale yet")
                .arg(sample.ppi));
        sample.ppi = 0;
    }
    return sample;
}

} // namespace

bool samePhotograph(const Sample& one, const Sample& other) {
    return one.role == other.role && one.investigation == other.investigation &&
           one.original == other.original && one.part == other.part && one.size == other.size;
}

ImportedMarks importMarks(Case& target, const QString& investigation, const QString& exhibit,
                          const PrintSource& source, const Job& job) {
    target.requireWritable();
    const Bytes original = readPrintFile(source.path, target.path());
    ImportedMarks imported;
    naming(source.path, [&] {
        const PrintFile file(original, source);
        for (const PrintFile::Part& part : partsToImport(file)) {
            job.throwIfCancelled();
            imported.marks.push_back(sampleOfMark(file, part, imported.warnings));
        }
    });

    const Sha256 hash = sha256(original);
    Transaction transaction(target);
    const InvestigationId id = findOrAddInvestigation(transaction, investigation);
    const OriginalId stored = storeOriginal(transaction, original, hash);
    const std::vector<Sample> earlier = samplesOfOriginal(target, stored);
    for (Sample& mark : imported.marks) {
        mark.investigation = id;
        mark.original = stored;
        mark.sha256 = hash;
        const auto held =
            std::ranges::find_if(earlier, [&](const Sample& one) { return samePhotograph(one, mark); });
        if (held != earlier.end()) {
            mark = *held;
            imported.warnings = {
                at(source.path, WorkflowText::tr("the investigation has it already, as %1, which "
                                                 "stays as it is")
                                    .arg(mark.reference))};
            continue;
        }
        addSample(transaction, mark);
        imported.warnings << adoptMarkup(transaction, mark, original);
        if (const RecordId on = findOrAddExhibit(transaction, id, exhibit); on != 0)
            storeMarkParticulars(transaction, mark, on, {});
    }
    transaction.commit();
    return imported;
}

Sample cutMark(Case& target, SampleId from, const QRect& crop) {
    Transaction transaction(target);
    const Mark first = openMark(target, from);
    checkCrop(first.sample, crop);
    Sample mark = first.sample;
    mark.position = Position::Unknown;
    addSample(transaction, mark);
    if (first.exhibit != 0)
        storeMarkParticulars(transaction, mark, first.exhibit, {});
    Analysis analysis{.mark = mark.id,
                      .content = {.scale = workingAnalysis(first).content.scale, .crop = crop}};
    storeAnalysis(transaction, analysis, QStringLiteral("crop"));
    transaction.commit();
    return requireSample(target, mark.id);
}

void uncutMark(Case& target, SampleId id) {
    const Mark mark = openMark(target, id);
    const auto cuts =
        std::ranges::count_if(samplesOfOriginal(target, mark.sample.original),
                              [&](const Sample& one) { return samePhotograph(one, mark.sample); });
    if (cuts < 2 || mark.withheld || !mark.analyses.front().frozen.isNull() || !mark.searches.empty())
        fail(at(mark.sample.reference,
                WorkflowText::tr("it has been worked on since it was cut, so it stays")));
    removeSample(target, id);
}

} // namespace whorl
