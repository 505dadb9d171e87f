#include "engine/formats/io/file.h"
#include "engine/synthesis/card.h"
#include "engine/synthesis/random.h"
#include "engine/workflows/cards/card_enrolment.h"
#include "engine/workflows/cards/layouts.h"
#include "engine/workflows/search.h"
#include "tests/benchmarks/cards/benchmarks.h"

#include <QDir>
#include <QTemporaryDir>

#include <cstdio>

namespace whorl::bench {
namespace {

/// Making hands costs more than all the rest, so each pair is used for this many cards.
constexpr int cardsPerPerson = 5;

struct Trial {
    CardFaults faults;
    CardScanning scanning;
    bool tagged = true;
    /// The blocks that should be reported out of sequence.
    std::set<Position> misplaced;

    bool clean() const { return misplaced.empty() && faults.amputated.empty(); }
};

/// Even cards are clean. Every one is scanned in its own way.
Trial trialOf(int number) {
    using enum Position;
    Random random(number, 3);
    Trial trial;
    constexpr std::array resolutions{500, 500, 500, 500, 500, 500, 500,  500,
                                     300, 300, 400, 600, 600, 600, 1000, 1200};
    trial.scanning = {.ppi = static_cast<double>(resolutions.at(random.below(resolutions.size()))),
                      .radians = static_cast<float>(random.below(4)) * pi / 2,
                      .lid = random.chance(0.3F) ? 20 : 245,
                      .cutOff = random.chance(0.2F) ? 0.25F : 0};
    trial.scanning.radians += random.chance(0.25F) ? random.uniform(-0.174F, 0.174F) : random.bell(0.025F);
    trial.tagged = random.chance(0.8F);
    if (number % 2 == 0)
        return trial;

    const auto finger = [](int index) { return static_cast<Position>(index % 10 + 1); };
    const auto swap = [&](Position one, Position other) {
        trial.faults.rolled.insert({{one, other}, {other, one}});
        trial.misplaced.insert({one, other});
    };
    const int first = random.below(10), second = first + 1 + random.below(8), kind = random.below(10);
    if (kind < 6) {
        swap(finger(first), finger(second));
    } else if (kind == 6) {
        for (int index = 0; index < 5; ++index)
            swap(finger(index), finger(index + 5));
    } else if (kind == 7) {
        trial.faults.plainHandsSwapped = true;
        trial.misplaced = {PlainRightThumb, PlainLeftThumb, PlainRightFour, PlainLeftFour};
    } else if (kind == 8) {
        trial.faults.rolled[finger(first)] = finger(second);
        trial.misplaced = {finger(first)};
    }
    if (kind == 9 || kind < 2)
        trial.faults.amputated = {finger(first + 9)};
    return trial;
}

struct Tally {
    int blocks = 0, placed = 0, fingers = 0, split = 0, swaps = 0, caught = 0, exact = 0, clean = 0, held = 0,
        rolled = 0, unverified = 0;
};

/// Its printed box is found to a tenth of an inch, it is empty only if it should be, and its cut holds the
/// print.
bool isPlacedRight(const CardBlock& block, const GeneratedCard& truth, float ppi) {
    if (length(block.printed.centre - truth.boxCentres.at(block.block)) > 0.1F * ppi ||
        block.print.has_value() != truth.printCentres.contains(block.block))
        return false;
    if (!block.print)
        return true;
    const Point off = block.cut.toCut(truth.printCentres.at(block.block)) - block.cut.middle();
    const Point reach = (isRolledBlock(block.block) ? Point{0.45F, 0.45F} : Point{0.22F, 0.3F}) * ppi;
    return std::abs(off.x) + reach.x <= block.cut.width / 2.0F &&
           std::abs(off.y) + reach.y <= block.cut.height / 2.0F;
}

/// Returns what went wrong.
QStringList score(const Trial& trial, const GeneratedCard& truth, const CardOutcome& outcome, Tally& tally) {
    const auto ppi = static_cast<float>(trial.scanning.ppi);
    QStringList wrong;
    std::set<Position> reported;
    tally.blocks += static_cast<int>(truth.boxCentres.size());
    for (const auto& [finger, centre] : truth.plainCentres)
        tally.fingers += finger != Position::RightThumb && finger != Position::LeftThumb;
    for (const CardBlock& block : outcome.card->blocks) {
        if (isPlacedRight(block, truth, ppi) && outcome.card->ppi == trial.scanning.ppi)
            ++tally.placed;
        else
            wrong << QStringLiteral("block %1 misplaced").arg(codeOf(block.block));
        if (block.state == BlockState::OutOfSequence)
            reported.insert(block.block);
        tally.rolled += isRolledBlock(block.block) && block.print;
        tally.unverified += isRolledBlock(block.block) && block.state == BlockState::Unverified;
        for (const PreparedPrint& finger :
             block.print ? block.print->fingers : std::vector<PreparedPrint>()) {
            const auto centre = truth.plainCentres.find(finger.sample.position);
            if (centre != truth.plainCentres.end() &&
                length(finger.sample.cut->centre - centre->second) < 0.25F * ppi)
                ++tally.split;
            else
                wrong << QStringLiteral("plain finger %1 misplaced").arg(codeOf(finger.sample.position));
        }
    }
    if (!trial.misplaced.empty()) {
        ++tally.swaps;
        tally.caught +=
            std::ranges::any_of(reported, [&](Position block) { return trial.misplaced.contains(block); });
        tally.exact += reported == trial.misplaced;
    }
    if (reported != trial.misplaced)
        wrong << QStringLiteral("%1 blocks out of sequence for %2")
                     .arg(reported.size())
                     .arg(trial.misplaced.size());
    tally.clean += trial.clean();
    if (trial.clean() && outcome.status != CardOutcome::Status::Ready) {
        ++tally.held;
        wrong << "held: " + (outcome.findings.empty() ? outcome.problem : outcome.findings.front().text);
    }
    return wrong;
}

CardOutcome takeScan(Case& target, Searcher& searcher, const QString& path, const GreyImage& page,
                     std::optional<double> ppi, const QString& subject, bool dryRun) {
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write(asText(encodeImage(page, ImageFormat::Bmp, ppi)).toByteArray());
    file.close();
    CardOutcome result;
    enrolCards(&target, searcher, std::array{CardItem{.path = path, .subject = subject}}, {.dryRun = dryRun},
               Job(), [&](const CardOutcome& outcome) { result = outcome; });
    return result;
}

} // namespace

bool measureCardAccuracy(int first, int count, const QString& keepIn) {
    const QTemporaryDir folder;
    const QString scan = folder.filePath("scan.bmp");
    Case target(folder.filePath("cards.whorl"), Case::Mode::Create);
    Searcher searcher;
    Tally tally;
    std::optional<InkedHands> hands;
    for (int number = first; number < first + count; ++number) {
        const int person = number / cardsPerPerson;
        const QString subject = QString::number(person);
        if (!hands || number % cardsPerPerson == 0) {
            const float damage = 0.1F + 0.1F * static_cast<float>(person % 8);
            hands.emplace(person, 0, damage);
            // Some are on file from another sitting, so that a card can be held as another person's, or
            // theirs.
            if (person % 5 == 0) {
                const InkedHands before(person, 1, damage);
                takeScan(target, searcher, scan, generateCard(shippedLayout(), &before, "", number).page,
                         workingPpi, subject, false);
            }
        }
        const Trial trial = trialOf(number);
        const GeneratedCard card = generateCard(shippedLayout(), &*hands, subject.toStdString(), number,
                                                trial.faults, trial.scanning);
        const CardOutcome outcome =
            takeScan(target, searcher, scan, card.page,
                     trial.tagged ? std::optional(trial.scanning.ppi) : std::nullopt, subject, true);
        QStringList wrong = score(trial, card, outcome, tally);
        if (!outcome.problem.isEmpty())
            wrong << outcome.problem;
        if (!wrong.isEmpty())
            std::printf("card %d at %g ppi: %s\n", number, trial.scanning.ppi, qPrintable(wrong.join(u"; ")));
        if (!wrong.isEmpty() && !keepIn.isEmpty())
            QFile::copy(scan, QDir(keepIn).filePath(QStringLiteral("%1.bmp").arg(number)));
    }
    std::printf("%d generated cards, %d to a pair of hands\n", count, cardsPerPerson);
    std::printf("blocks placed right: %d of %d (target 99%%)\n", tally.placed, tally.blocks);
    std::printf("plain fingers split and named right: %d of %d\n", tally.split, tally.fingers);
    std::printf("cards out of sequence caught: %d of %d (target 95%%); with just the right blocks: %d\n",
                tally.caught, tally.swaps, tally.exact);
    std::printf("clean cards held: %d of %d (target 1%%)\n", tally.held, tally.clean);
    std::printf("rolled prints too poor to verify: %d of %d\n", tally.unverified, tally.rolled);
    return 100 * tally.placed >= 99 * tally.blocks && 100 * tally.caught >= 95 * tally.swaps &&
           100 * tally.held <= tally.clean;
}

} // namespace whorl::bench
