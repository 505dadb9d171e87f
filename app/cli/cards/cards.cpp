#include "app/cli/framework/command.h"
#include "app/cli/shared/values.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/cards/card_queue.h"
#include "engine/workflows/cards/card_sheet.h"

namespace whorl::cli {

class CardsCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(CardsCommand)

    void declare(Options& options) override {
        options.describe(tr("List the cards that wait for review, or a subject's cards"),
                         QStringLiteral("cards lab.whorl --subject 007"));
        options.casePath(path_);
        const Option subject =
            options.text("--subject", subject_, tr("This subject's cards instead")).valueName("ID");
        options.integer("--drop", dropped_, 1, INT_MAX, tr("Take this entry out of the queue"))
            .excludes(subject);
    }

    void run(Console& console) override {
        Case source(path_);
        if (subject_.isEmpty())
            listQueue(console, source);
        else
            listCards(console, source);
        if (!console.json())
            console.printTable(table_);
    }

    void listQueue(Console& console, Case& source) {
        std::vector<QueuedCard> queue = loadCardQueue(source);
        if (dropped_ != 0) {
            const auto entry = std::ranges::find(queue, dropped_, &QueuedCard::id);
            if (entry == queue.end())
                fail(tr("%1: the queue has no entry %2").arg(path_, QString::number(dropped_)));
            changeCardQueue(source, {}, {&*entry, 1});
            queue.erase(entry);
        }
        table_.append({tr("Entry"), tr("File"), tr("Page"), tr("Subject"), tr("Held as")});
        for (const auto& [id, item, held] : queue)
            if (console.json())
                console.print({{"entry", qint64{id}},
                               {"file", item.path},
                               {"page", *item.page + 1},
                               {"subject", textToJson(item.subject)},
                               {"held", textToJson(held)}});
            else
                table_.append(
                    {QString::number(id), item.path, QString::number(*item.page + 1), item.subject, held});
    }

    void listCards(Console& console, const Case& source) {
        const std::vector<Sample> samples = samplesOfSubject(source, requireSubject(source, subject_).id);
        table_.append({tr("Card"), tr("Taken"), tr("File"), tr("Page"), tr("SHA-256 of the file")});
        for (const Card& card : cardsOf(samples)) {
            const Sample& first = *std::ranges::find_if(
                samples, [&](const Sample& sample) { return sample.card && sample.card->id == card.id; });
            const QString taken = card.taken.toString(Qt::ISODate);
            if (console.json())
                console.print({{"card", qint64{card.id}},
                               {"taken", textToJson(taken)},
                               {"file", first.fileName},
                               {"page", card.page + 1},
                               {"file_sha256", toHex(card.fileSha256)},
                               {"sha256", toHex(first.sha256)}});
            else
                table_.append({QString::number(card.id), taken, first.fileName,
                               QString::number(card.page + 1), toHex(card.fileSha256)});
        }
    }

    QString path_;
    QString subject_;
    int dropped_ = 0;
    QList<QStringList> table_;
};

WHORL_COMMAND("cards", CardsCommand)

} // namespace whorl::cli
