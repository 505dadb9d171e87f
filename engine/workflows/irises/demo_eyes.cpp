#include "engine/workflows/irises/demo_eyes.h"

#include "engine/formats/manifest/position_names.h"
#include "engine/storage/investigations.h"
#include "engine/synthesis/eyes/eye.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/preparation.h"
#include "engine/workflows/internal/text.h"

namespace whorl {
namespace {

/// Saves the picture as a file would be, and takes it in as any file is.
Delivery takeDemoEye(Transaction& transaction, const Subject& subject, Position position, SampleRole role) {
    const bool known = role == SampleRole::Known;
    EyePhoto photo =
        GeneratedEye(2 * subject.id + (position == Position::LeftIris)).photograph({.seed = known ? 1U : 2U});
    const Bytes jpeg =
        encodeImage(Raster{photo.image.channels, 8, std::move(photo.image.bytes)}, ImageFormat::Jpeg, {});
    const QString name = QStringLiteral("generated-%1-%2-%3.jpg")
                             .arg(known ? "eye" : "query", subject.reference, positionKey(position));
    const PrintFile file(jpeg, {.path = name, .position = position});
    PreparedPrint prepared = preparePart(file, file.parts().front(), {.role = role});
    if (!prepared.problem.isEmpty())
        fail(prepared.problem);
    prepared.sample.sha256 = sha256(jpeg);
    prepared.sample.generated = true;
    prepared.sample.subject = known ? subject.id : 0;
    prepared.sample.investigation = defaultInvestigation;
    return [&transaction, prepared, jpeg]() mutable {
        storeSample(transaction, prepared.sample, jpeg, {}, prepared.iris.get());
    };
}

} // namespace

void addDemoEyes(Case& demo, const Job& job) {
    std::vector<Subject> people = listSubjects(demo);
    std::erase_if(people, [](const Subject& subject) { return subject.eliminationIn.has_value(); });
    Transaction transaction(demo);
    runInOrder(3 * people.size(), job, [&](std::size_t index) {
        return takeDemoEye(transaction, people[index / 3],
                           index % 3 == 1 ? Position::LeftIris : Position::RightIris,
                           index % 3 == 2 ? SampleRole::Query : SampleRole::Known);
    });
    transaction.commit();
}

} // namespace whorl
