#include "engine/workflows/demo.h"

#include "engine/formats/image/image_file.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/platform.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/storage/investigations.h"
#include "engine/synthesis/finger.h"
#include "engine/workflows/cards/demo_cards.h"
#include "engine/workflows/examination/worked_demo.h"
#include "engine/workflows/indexing/distractors.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/preparation.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/demo_eyes.h"

#include <QDir>
#include <QScopeGuard>
#include <QUuid>

namespace whorl {
namespace {

constexpr int fingersPerPerson = 10;

struct GeneratedSample {
    Sample sample;
    PrintTemplate printTemplate;
    Bytes original;
};

Position fingerAt(std::size_t index) {
    return static_cast<Position>(index % fingersPerPerson + 1);
}

QString generatedId(const char* prefix, std::size_t fingerIndex, int digits) {
    return QStringLiteral("%1-%2").arg(prefix).arg(fingerIndex / fingersPerPerson + 1, digits, 10,
                                                   QChar(u'0'));
}

SubjectId generatedSubject(Transaction& transaction, const QString& reference) {
    const auto found = findSubject(transaction.target(), reference);
    return found ? found->id : addSubject(transaction, {.reference = reference, .generated = true});
}

/// Saves the image as a file would be, and takes it in as any file is.
GeneratedSample takeGenerated(const GeneratedPrint& print, SampleRole role, const QString& name,
                              Position position) {
    Bytes png = encodeImage(print.image, ImageFormat::Png, print.ppi);
    const PrintFile file(png,
                         {.path = name + QStringLiteral(".png"), .ppi = print.ppi, .position = position});
    PreparedPrint prepared = preparePart(file, file.parts().front(), {.role = role});
    if (!prepared.problem.isEmpty())
        fail(prepared.problem);
    prepared.sample.sha256 = sha256(png);
    prepared.sample.generated = true;
    prepared.sample.investigation = defaultInvestigation;
    return {prepared.sample, std::move(prepared.printTemplate), std::move(png)};
}

/// A finger's rolled print; and for one finger of each person a flat print, for another a mark, to search
/// with.
std::vector<GeneratedSample> samplesOfFinger(std::size_t index) {
    const GeneratedFinger finger(index + 1);
    const Position position = fingerAt(index);
    const QString subject = generatedId("DEMO", index, 3);
    const auto name = [&](const char* kind) {
        return QStringLiteral("generated-%1-%2-finger-%3").arg(kind, subject, positionKey(position));
    };
    const ImpressionOptions rolled{.seed = 1, .kind = ImpressionKind::Rolled, .look = ImpressionLook::Inked};
    std::vector samples{
        takeGenerated(finger.impression(rolled), SampleRole::Known, name("rolled"), position)};
    samples.front().sample.reference = subject;
    const std::size_t person = index / fingersPerPerson;
    if (position == fingerAt(3 * person + 1))
        samples.push_back(
            takeGenerated(finger.impression({.seed = 2}), SampleRole::Query, name("print"), {}));
    if (position == fingerAt(3 * person + 5))
        samples.push_back(
            takeGenerated(finger.mark({.seed = 3, .difficulty = 0.3F}), SampleRole::Mark, name("mark"), {}));
    return samples;
}

void addPeople(Transaction& transaction, int people, const Job& job) {
    runInOrder(static_cast<std::size_t>(people) * fingersPerPerson, job, [&](std::size_t index) -> Delivery {
        return [&transaction, samples = samplesOfFinger(index)]() mutable {
            for (auto& [sample, printTemplate, original] : samples) {
                if (sample.role == SampleRole::Known)
                    sample.subject = generatedSubject(transaction, sample.reference);
                storeSample(transaction, sample, original, printTemplate);
            }
        };
    });
}

void fillDemoCase(const QString& path, const DemoOptions& options, const Job& job) {
    Case demo(path, Case::Mode::Create);
    Transaction people(demo);
    addPeople(people, options.people, job);
    people.commit();
    addDemoEyes(demo, job);
    workDemoInvestigation(demo, job);
    enrolDemoCards(demo, options.cards, job);
    if (!options.scanFolder.isEmpty())
        queueDemoCards(demo, options.scanFolder, job);
    Transaction transaction(demo);
    addDistractors(transaction, options.distractors, job);
    transaction.commit();
    updateIndexes(demo, job);
}

} // namespace

void createDemoCase(const QString& path, const DemoOptions& options, const Job& job) {
    checkOverwrite(path, options.overwrite);
    const QString draft =
        QStringLiteral("%1.%2.part").arg(path, QUuid::createUuid().toString(QUuid::Id128).left(8));
    const auto discard = qScopeGuard([&] { QFile::remove(draft); });
    try {
        fillDemoCase(draft, options, job);
    } catch (const Error& error) {
        fail(messageOf(error).replace(draft, path));
    }
    // SQLite would play a replaced case's journal back into the new one.
    if (options.overwrite == Overwrite::Yes || !QFile::exists(path))
        QFile::remove(path + QStringLiteral("-journal"));
    if (const std::error_code error = moveFile(draft, path, options.overwrite))
        fail(at(path,
                WorkflowText::tr("cannot be written (%1)").arg(QString::fromStdString(error.message()))));
}

} // namespace whorl
