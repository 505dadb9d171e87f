#include "engine/workflows/cards/demo_cards.h"

#include "engine/formats/io/file.h"
#include "engine/synthesis/card.h"
#include "engine/workflows/cards/card_queue.h"
#include "engine/workflows/cards/card_storing.h"
#include "engine/workflows/cards/layouts.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/text.h"

#include <QDir>

namespace whorl {
namespace {

Bytes demoScan(std::uint64_t person, const QString& subject, const CardFaults& faults, float radians) {
    const InkedHands hands(person, 4);
    return encodeImage(
        generateCard(shippedLayout(), &hands, subject.toStdString(), person, faults, {.radians = radians})
            .page,
        ImageFormat::Jpeg, workingPpi);
}

} // namespace

void enrolDemoCards(Case& demo, int count, const Job& job) {
    // Beyond the people who are enrolled by single prints.
    constexpr std::uint64_t firstPerson = 100'000;
    const auto work = [&](std::size_t index) -> Delivery {
        const CardItem item{.subject = QStringLiteral("DEMO-CARD-%1").arg(index + 1, 3, 10, QChar(u'0')),
                            .taken = QDate::currentDate()};
        const ScanPage scan(QStringLiteral("generated-card-%1.jpg").arg(item.subject),
                            demoScan(firstPerson + index, item.subject, {}, 0.02F));
        const PreparedCard card =
            prepareCard(scan, scan.decode(), {.layout = QString::fromStdString(shippedLayout().name)});
        if (!card.problem.isEmpty())
            fail(card.problem);
        return [&demo, item, scan, card] {
            Transaction transaction(demo);
            addSubject(transaction, {.reference = item.subject, .generated = true});
            storeCard(transaction, scan, card, item);
            transaction.commit();
        };
    };
    runInOrder(count, job, work, std::int64_t{100} << 20);
}

void queueDemoCards(Case& demo, const QString& folder, const Job& job) {
    using enum Position;
    const std::array faults{CardFaults{.rolled = {{RightIndex, RightMiddle}, {RightMiddle, RightIndex}}},
                            CardFaults{.amputated = {LeftRing}}};
    QDir().mkpath(folder);
    std::vector<CardItem> items(faults.size());
    runTogether(items.size(), [&](std::size_t person) {
        items[person].path = QDir(folder).filePath(QStringLiteral("generated-card-%1.jpg").arg(person + 1));
        writeFile(items[person].path,
                  demoScan(person, QStringLiteral("DEMO-00%1").arg(person + 1), faults[person],
                           person == 0 ? 0.04F : 3.1F),
                  Overwrite::Yes);
    });
    queueCards(demo, items, job);
}

} // namespace whorl
