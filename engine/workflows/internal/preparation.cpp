#include "engine/workflows/internal/preparation.h"

#include "engine/core/card_layout.h"
#include "engine/core/job.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/storage/templates.h"
#include "engine/workflows/cards/cut_prints.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/print_intake.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/eye_intake.h"
#include "engine/workflows/wording.h"

#include <QFileInfo>

namespace whorl {
namespace {

/// Fewer rarely lift a mate above chance.
constexpr int fewMinutiae = 8;

Sample sampleOfPart(const PrintSource& source, const PrintFile::Part& part, SampleRole role) {
    Sample sample;
    sample.role = part.mark && role == SampleRole::Query ? SampleRole::Mark : role;
    sample.position = part.position;
    sample.fileName = QFileInfo(source.path).fileName();
    sample.part = part.index;
    sample.rawGrey = source.rawSize.has_value();
    sample.hasImage = part.hasImage;
    sample.cut = part.cut;
    return sample;
}

QString weaknessOf(const Sample& sample) {
    if (!sample.quality)
        return WorkflowText::tr("stored, but not searched: palms and joints are not searched yet");
    if (sample.minutiaCount < fewMinutiae)
        return WorkflowText::tr("only %1 minutiae were found, so a search may miss its mate")
            .arg(sample.minutiaCount);
    if (*sample.quality < poorQuality)
        return WorkflowText::tr("poor quality (%1 of 100), so a search may miss its mate")
            .arg(*sample.quality);
    return {};
}

QString markIsNoKnownPrint() {
    return WorkflowText::tr("this is a crime-scene mark, not a person's known print; search it instead");
}

/// Marks that come beside known prints are passed over. A file of marks alone keeps them, to be refused.
std::vector<PrintFile::Part> partsToEnrol(const PrintFile& file, QStringList& warnings) {
    if (std::ranges::all_of(file.parts(), &PrintFile::Part::mark))
        return file.parts();
    std::vector<PrintFile::Part> parts;
    for (const PrintFile::Part& part : file.parts())
        if (part.mark)
            warnings.append(
                at(file.placeOf(part), WorkflowText::tr("left out: %1").arg(markIsNoKnownPrint())));
        else
            parts.push_back(part);
    return parts;
}

void fillPrepared(PreparedPrint& prepared, const PrintFile& file, const PrintFile::Part& part,
                  const PreparationOptions& options) {
    Sample& sample = prepared.sample;
    PrintFile::Content content = file.read(part);
    if (options.thumbnailSide > 0)
        prepared.thumbnail = thumbnail(content.image, options.thumbnailSide);
    sample.size = {content.image.width(), content.image.height()};
    if (content.reconstruction)
        prepared.warnings.append(at(file.placeOf(part), reconstructionNote()));
    if (part.mark && sample.role == SampleRole::Known)
        fail(markIsNoKnownPrint());

    // An iris record belongs to its transaction, so it is kept even if its outline has to be placed by hand.
    const bool kept =
        sample.role == SampleRole::Known && isIris(part.statedPosition) && isIris(part.position);
    Print print = kept ? printAt(std::move(content), part.position, 0, false)
                       : takePrint(std::move(content), part.position, file.source().ppi,
                                   sample.role == SampleRole::Mark);
    if (!part.hasImage) {
        sample.size = {print.features.width, print.features.height};
        sample.ppi = file.source().ppi.value_or(0);
    } else if (!isIris(part.position)) {
        sample.ppi = print.ppi;
    }
    if (isFingerprint(part.position))
        prepared.printTemplate = makeSampleTemplate(print.features, sample);
    if (print.eye) {
        prepared.iris = recordOf(*print.eye);
        if (!prepared.iris->bytes.empty())
            sample.quality = prepared.iris->quality;
    }
    if (const QString weakness = print.eye ? weaknessOf(*print.eye) : weaknessOf(sample); !weakness.isEmpty())
        prepared.warnings.append(at(file.placeOf(part), weakness));
    if (sample.role == SampleRole::Known && part.statedPosition != Position::Unknown &&
        part.statedPosition != part.position)
        prepared.warnings.append(
            at(file.placeOf(part), WorkflowText::tr("taken as \"%1\", though the file says \"%2\"")
                                       .arg(positionName(part.position), positionName(part.statedPosition))));
    if (sample.role == SampleRole::Known && isSlap(part.position) && part.hasImage)
        splitIntoFingers(prepared, print.image, print.features);
    // Whatever it is called, this is one finger already.
    if (prepared.fingers.size() == 1)
        prepared.fingers.clear();
    if (options.print)
        *options.print = std::move(print);
}

void nameSplitFingers(std::vector<PreparedPrint>& prints) {
    std::vector<PreparedPrint*> hands;
    for (PreparedPrint& print : prints)
        if (print.problem.isEmpty() && (isRolledBlock(print.sample.position) || !print.fingers.empty()))
            hands.push_back(&print);
    if (std::ranges::any_of(hands, [](const PreparedPrint* print) { return !print->fingers.empty(); }))
        checkAndNameFingers(hands);
}

} // namespace

PreparedPrint preparePart(const PrintFile& file, const PrintFile::Part& part,
                          const PreparationOptions& options) {
    PreparedPrint prepared;
    prepared.sample = sampleOfPart(file.source(), part, options.role);
    try {
        fillPrepared(prepared, file, part, options);
    } catch (const ResolutionError& error) {
        prepared.problem = at(file.placeOf(part), messageOf(error));
        prepared.needsPpi = true;
        prepared.suggestedPpi = error.suggestedPpi;
    } catch (const Error& error) {
        prepared.problem = at(file.placeOf(part), messageOf(error));
    } catch (const std::bad_alloc&) {
        prepared.problem = at(file.placeOf(part), WorkflowText::tr("there is not enough memory for it"));
    }
    return prepared;
}

PreparedFile prepareContent(ByteView bytes, const Sha256& hash, const PrintSource& source, const Job& job,
                            int thumbnailSide, const std::vector<int>& skipped) {
    PreparedFile prepared{.source = source, .sha256 = hash};
    try {
        const PrintFile file(bytes, source);
        prepared.details = file.details();
        for (const auto& [name, value] : prepared.details)
            if (value.contains(QChar::ReplacementCharacter))
                prepared.warnings.append(
                    at(source.path,
                       WorkflowText::tr("field %1 is not UTF-8 text; correct it in the subject's details")
                           .arg(name)));
        prepared.missingFingers = file.missingFingers();
        const std::vector<PrintFile::Part> parts = partsToEnrol(file, prepared.warnings);
        prepared.prints.resize(parts.size());
        runTogether(parts.size(), [&](std::size_t index) {
            job.throwIfCancelled();
            const PrintFile::Part& part = parts[index];
            PreparedPrint& print = prepared.prints[index];
            if (std::ranges::find(skipped, part.index) == skipped.end())
                print = preparePart(file, part, {.thumbnailSide = thumbnailSide});
            else
                print = {.sample = sampleOfPart(source, part, SampleRole::Known),
                         .problem =
                             at(file.placeOf(part), WorkflowText::tr("removed meanwhile; enrol it again"))};
            print.sample.sha256 = hash;
        });
        nameSplitFingers(prepared.prints);
    } catch (const Error& error) {
        prepared.problem = at(source.path, messageOf(error));
    }
    return prepared;
}

PrintTemplate makeSampleTemplate(const PrintFeatures& features, Sample& sample) {
    sample.templateVersion = templateVersion;
    sample.quality = features.quality;
    sample.minutiaCount = static_cast<int>(features.minutiae.size());
    sample.pattern = features.pattern;
    return makeTemplate(features);
}

void storeSample(Transaction& transaction, Sample& sample, ByteView original,
                 const PrintTemplate& printTemplate, const IrisRecord* iris) {
    sample.original = storeOriginal(transaction, original, sample.sha256);
    addSample(transaction, sample);
    if (iris)
        storeIris(transaction, sample, *iris);
    else if (sample.quality)
        storeTemplate(transaction, sample, printTemplate.screening, printTemplate.detail);
}

} // namespace whorl
