#include "app/cli/cards/subject_options.h"
#include "app/cli/evidence/after_enrolment.h"
#include "app/cli/framework/command.h"
#include "app/cli/shared/values.h"
#include "engine/formats/image/image_limits.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/manifest/typed_date.h"
#include "engine/workflows/cards/card_enrolment.h"
#include "engine/workflows/cards/card_queue.h"
#include "engine/workflows/cards/layouts.h"
#include "engine/workflows/search.h"

#include <QDir>
#include <QJsonArray>

namespace whorl::cli {

class EnrollCardCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(EnrollCardCommand)

    using Status = CardOutcome::Status;

    void declare(Options& options) override {
        options.describe(tr("Find, check and enrol scanned ten-print cards, creating the case if need be"),
                         QStringLiteral("enroll-card lab.whorl scan.tif --subject 007 --date 2024-03-31"));
        options.casePath(path_);
        const Option scan = options.text(
            "SCAN", given_.path, tr("A TIFF, JPEG, PNG, BMP or PDF; or a folder of them with a manifest"));
        const Option subject =
            options.text("--subject", given_.subject, tr("Whose card it is")).valueName("ID");
        const Option manifest =
            options.text("--manifest", manifest_, tr("Scans with their subject, and any page, date and ppi"))
                .valueName("CSV")
                .excludes(subject);
        options.integer("--page", page_, 1, maxImagePages, tr("Only this page of the scan"))
            .needs(scan)
            .excludes(manifest);
        options
            .custom(
                "--date", [this](const QString& word) { given_.taken = parseDate(word); },
                tr("When the prints were taken"))
            .valueName("DATE");
        declareSubjectOptions(options, given_.details, given_.missing);
        options.ppi(given_.edits.ppi);
        options
            .text("--layout", given_.edits.layout, tr("A layout's name or file; else the one that fits best"))
            .valueName("NAME");
        options.flag("--fix", policy_.fixOrder, tr("Put prints that are out of sequence where they belong"));
        const auto takeThumbs = [this](const QString& pair) {
            policy_.fixOrder = true;
            policy_.crossedThumbs = pair == u"rolled" ? CrossedThumbs::Rolled : CrossedThumbs::Plain;
        };
        options
            .custom("--fix-thumbs", takeThumbs,
                    tr("As --fix, and if the thumbs are crossed, exchange this pair"))
            .oneOf({"rolled", "plain"})
            .needs(scan)
            .excludes(manifest);
        options.flag("--accept", accept_, tr("Enrol a doubtful card as it is"));
        options.flag("--same-person", samePerson_,
                     tr("Enrol a card that is clearly unlike the subject's prints"));
        const Option elimination = options.flag("--elimination", given_.standing.elimination,
                                                tr("For elimination only: never in a general search"));
        options.investigation(given_.standing.investigation).needs(elimination);
        options.flag("--dry-run", policy_.dryRun, tr("Show what is found, and change nothing"));
    }

    void run(Console& console) override {
        const std::vector<CardItem> items = listItems(console);
        layoutsChosen(given_.edits.layout);
        if (manifest_.isEmpty())
            policy_.accepted = acceptedForOneCard();
        for (auto kind = CardFinding::Kind::OutOfSequence; accept_ && CardFinding{kind}.isDoubt();
             kind = static_cast<CardFinding::Kind>(static_cast<int>(kind) + 1))
            policy_.accepted.insert(kind);
        if (samePerson_)
            policy_.accepted.insert(CardFinding::Kind::Mismatch);

        std::optional<Case> target;
        if (!policy_.dryRun || QFile::exists(path_))
            target.emplace(path_, Case::Mode::OpenOrCreate);
        Searcher searcher;
        std::map<Status, int> counts;
        enrolCards(target ? &*target : nullptr, searcher, items, policy_, console.job(),
                   [&](const CardOutcome& outcome) {
                       ++counts[outcome.status];
                       report(console, outcome);
                   });
        if (!console.json() && !policy_.dryRun)
            console.print(tr("Cards enrolled: %1; already there: %2; held: %3")
                              .arg(counts[Status::Enrolled])
                              .arg(counts[Status::AlreadyEnrolled])
                              .arg(counts[Status::Held]));
        if (!policy_.dryRun)
            searchUnsolvedAfterEnrolment(*target, console);
    }

    std::vector<CardItem> listItems(Console& console) {
        const bool folder = !given_.path.isEmpty() && QFileInfo(given_.path).isDir();
        if (folder && !given_.subject.isEmpty())
            throw UsageError(tr("a folder's subjects come from its manifest, not from --subject"));
        if (folder && manifest_.isEmpty()) {
            const QFileInfoList lists = QDir(given_.path).entryInfoList({"*.csv"}, QDir::Files);
            if (lists.size() != 1)
                throw UsageError(tr("the folder does not hold exactly one CSV file; give its --manifest"));
            manifest_ = lists.front().filePath();
        }
        if (manifest_.isEmpty()) {
            if (given_.path.isEmpty() || (given_.subject.trimmed().isEmpty() && !policy_.dryRun))
                throw UsageError(
                    tr("give a scan and its --subject, a folder with a manifest, or a --manifest"));
            given_.page = page_ > 0 ? std::optional(page_ - 1) : std::nullopt;
            return {given_};
        }
        if (!folder && !given_.path.isEmpty())
            throw UsageError(tr("give a scan or a --manifest, not both"));
        if (!given_.details.empty() || !given_.missing.empty())
            throw UsageError(tr("--set and --missing are for one card, not for a manifest"));
        std::vector<CardItem> items = cardItemsOf(readManifest(manifest_, ManifestUse::Cards), given_);
        if (folder)
            warnOfUnlisted(console, items);
        return items;
    }

    void warnOfUnlisted(Console& console, const std::vector<CardItem>& items) const {
        QSet<QString> listed;
        for (const CardItem& item : items)
            listed.insert(queuedPath(item.path));
        for (const QFileInfo& file : QDir(given_.path).entryInfoList(QDir::Files, QDir::Name))
            if (imageFileEndings().contains(file.suffix(), Qt::CaseInsensitive) &&
                !listed.contains(queuedPath(file.filePath())))
                console.warn(tr("%1: left out, as the manifest does not list it").arg(file.filePath()));
    }

    void report(Console& console, const CardOutcome& outcome) const {
        const QString place = outcome.card ? outcome.card->place : outcome.item.path;
        if (console.json())
            console.print(outcomeToJson(outcome));
        else if (outcome.card && !outcome.card->blocks.empty() && manifest_.isEmpty())
            printBlocks(console, outcome);
        if (outcome.status == Status::PassedOver)
            return console.warn(tr("%1: passed over, as it shows no card").arg(place));
        if (outcome.status == Status::Refused)
            return console.fail(outcome.problem);
        if (outcome.status == Status::AlreadyEnrolled)
            return;
        QStringList holding, remedies;
        for (const CardFinding& finding : outcome.findings)
            if (outcome.status == Status::Held && finding.isDoubt() &&
                !policy_.accepted.contains(finding.kind)) {
                holding << finding.text;
                remedies << remedy(finding.kind);
            } else {
                console.warn(tr("%1: %2").arg(place, finding.text));
            }
        remedies.removeDuplicates();
        holding << remedies;
        if (!holding.isEmpty() && policy_.dryRun)
            console.warn(tr("%1: would be held. %2").arg(place, holding.join(u' ')));
        else if (!holding.isEmpty())
            console.fail(tr("%1: held in the case's queue for review. %2").arg(place, holding.join(u' ')));
    }

    static QString remedy(CardFinding::Kind kind) {
        return kind == CardFinding::Kind::Mismatch        ? tr("If the ID is right, say --same-person.")
               : kind == CardFinding::Kind::OutOfSequence ? tr("To put it in order, say --fix.")
                                                          : tr("To enrol it all the same, say --accept.");
    }

    static void printBlocks(Console& console, const CardOutcome& outcome) {
        const PreparedCard& card = *outcome.card;
        console.print(
            tr("%1: %2 at %3 ppi")
                .arg(card.place, QString::fromStdString(card.layout.name), QString::number(card.ppi)));
        QList<QStringList> table{{tr("Block"), tr("Position"), tr("Quality"), tr("State")}};
        for (const CardBlock& block : card.blocks)
            table.append({QString::number(codeOf(block.block)), positionName(block.position),
                          block.print ? QString::number(*block.print->sample.quality) : QString(),
                          blockStateText(block, outcome.item.missing)});
        console.printTable(table);
    }

    static QJsonArray placeToJson(Point place) { return {qRound(place.x), qRound(place.y)}; }

    static QJsonObject printToJson(const Sample& sample) {
        const Cutout& cut = *sample.cut;
        return {{"position", codeOf(sample.position)},
                {"quality", *sample.quality},
                {"centre", placeToJson(cut.centre)},
                {"size", QJsonArray{cut.width, cut.height}},
                {"turn", std::round(wrapAngle(cut.radians) * 1800.0 / pi) / 10}};
    }

    static QJsonObject blockToJson(const CardBlock& block) {
        QJsonObject line{{"position", codeOf(block.block)},
                         {"centre", placeToJson(block.printed.centre)},
                         {"state", blockStateKey(block.state)}};
        if (block.shows != Position::Unknown)
            line.insert("shows", codeOf(block.shows));
        if (block.repeats != Position::Unknown)
            line.insert("repeats", codeOf(block.repeats));
        if (!block.print)
            return line;
        line.insert("quality", *block.print->sample.quality);
        line.insert("print", printToJson(block.print->sample));
        QJsonArray fingers;
        for (const PreparedPrint& finger : block.print->fingers)
            fingers.append(printToJson(finger.sample));
        if (isSlap(block.position))
            line.insert("fingers", fingers);
        return line;
    }

    static QJsonObject outcomeToJson(const CardOutcome& outcome) {
        constexpr std::array keys{"enrolled", "already", "held", "passed-over", "refused", "ready"};
        QJsonArray blocks, findings;
        QJsonObject line{{"file", outcome.item.path},
                         {"page", *outcome.item.page + 1},
                         {"subject", textToJson(outcome.item.subject)},
                         {"outcome", keys.at(static_cast<std::size_t>(outcome.status))},
                         {"added", static_cast<int>(outcome.added.size())}};
        if (outcome.card && !outcome.card->blocks.empty()) {
            line.insert("layout", QString::fromStdString(outcome.card->layout.name));
            line.insert("ppi", outcome.card->ppi);
            for (const CardBlock& block : outcome.card->blocks)
                blocks.append(blockToJson(block));
        }
        for (const CardFinding& finding : outcome.findings)
            findings.append(QJsonObject{{"kind", findingKey(finding.kind)},
                                        {"text", finding.text},
                                        {"subject", textToJson(finding.subject)}});
        line.insert("blocks", blocks);
        line.insert("findings", findings);
        if (outcome.status == Status::Refused)
            line.insert("error", outcome.problem);
        return line;
    }

    QString path_;
    QString manifest_;
    CardItem given_;
    CardPolicy policy_;
    int page_ = 0;
    bool accept_ = false;
    bool samePerson_ = false;
};

WHORL_COMMAND("enroll-card", EnrollCardCommand)

} // namespace whorl::cli
