#include "app/cli/framework/command.h"
#include "app/cli/shared/values.h"
#include "engine/storage/investigations.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/feature_json.h"
#include "engine/workflows/wording.h"

namespace whorl::cli {

class ListCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ListCommand)

    void declare(Options& options) override {
        options.describe(tr("List what is enrolled"), QStringLiteral("list lab.whorl --subject 007"));
        options.casePath(path_);
        const Option subject =
            options.text("--subject", subject_, tr("This subject's samples alone")).valueName("ID");
        const Option subjects =
            options.flag("--subjects", subjects_, tr("The subjects instead")).excludes(subject);
        const Option marks =
            options.flag("--marks", marks_, tr("The marks instead")).excludes(subject).excludes(subjects);
        options.flag("--queries", queries_, tr("The other prints that were searched instead"))
            .excludes(subject)
            .excludes(subjects)
            .excludes(marks);
        options.flag("--split", split_, tr("The fingers split from plain impressions too"))
            .excludes(subjects);
        options.text("--filter", filter_, tr("Subjects with this in their ID or details"))
            .valueName("TEXT")
            .needs(subjects);
    }

    void run(Console& console) override {
        const Case source(path_);
        for (const Investigation& investigation : listInvestigations(source))
            investigations_.emplace(investigation.id, investigation.reference);
        if (subjects_)
            showSubjects(console, source);
        else
            showSamples(console, source);
        if (!console.json())
            console.printTable(table_);
    }

    void showSubjects(Console& console, const Case& source) {
        table_.append({tr("Subject"), tr("Samples")});
        for (const Subject& subject : listSubjects(source, {.text = filter_})) {
            const InvestigationId elimination = subject.eliminationIn.value_or(0);
            if (console.json())
                console.print({{"subject", subject.reference},
                               {"samples", subject.sampleCount},
                               {"elimination", textToJson(investigations_[elimination])},
                               {"generated", subject.generated}});
            else
                table_.append({subject.reference, QString::number(subject.sampleCount),
                               notes(elimination, subject.generated).join(u", ")});
        }
    }

    void showSamples(Console& console, const Case& source) {
        table_.append({tr("Sample"),
                       marks_     ? tr("Mark")
                       : queries_ ? QString()
                                  : tr("Subject"),
                       tr("Position"), tr("Quality"), tr("Minutiae"), tr("Pattern"), tr("File")});
        const auto show = [&](const Sample& sample) {
            console.job().throwIfCancelled();
            if (sample.slap != 0 && !split_)
                return;
            if (console.json())
                console.print(sampleToJson(sample));
            else
                table_.append(sampleToRow(sample));
        };
        if (!subject_.isEmpty())
            std::ranges::for_each(samplesOfSubject(source, requireSubject(source, subject_).id), show);
        else
            forEachSample(source,
                          marks_     ? SampleRole::Mark
                          : queries_ ? SampleRole::Query
                                     : SampleRole::Known,
                          show);
    }

    QStringList notes(InvestigationId elimination, bool generated) {
        QStringList words;
        if (elimination != 0)
            words << tr("elimination only (%1)").arg(investigations_[elimination]);
        if (generated)
            words << tr("generated");
        return words;
    }

    QStringList sampleToRow(const Sample& sample) {
        const bool known = sample.role == SampleRole::Known;
        QStringList remarks = notes(known ? sample.investigation : 0, sample.generated);
        if (sample.card)
            remarks << tr("card %1").arg(sample.card->id);
        if (sample.slap != 0)
            remarks << tr("split from sample %1").arg(sample.slap);
        if (!known && sample.investigation != defaultInvestigation)
            remarks << tr("investigation %1").arg(investigations_[sample.investigation]);
        const QStringList figures =
            sample.quality && isIris(sample.position) ? QStringList{QString::number(*sample.quality), {}, {}}
            : sample.quality                          ? QStringList{QString::number(*sample.quality),
                                           QString::number(sample.minutiaCount), patternName(sample.pattern)}
                                                      : QStringList{{}, {}, tr("not searched")};
        return QStringList{QString::number(sample.id), sample.reference, positionName(sample.position)} +
               figures + QStringList{sample.fileName, remarks.join(u", ")};
    }

    QJsonObject sampleToJson(const Sample& sample) {
        return {{"sample", qint64{sample.id}},
                {sample.role == SampleRole::Mark ? "mark" : "subject", textToJson(sample.reference)},
                {"investigation", textToJson(investigations_[sample.investigation])},
                {"position", positionToJson(sample.position)},
                {"sha256", toHex(sample.sha256)},
                {"file", sample.fileName},
                {"part", sample.part + 1},
                {"ppi", sample.ppi > 0 ? QJsonValue(sample.ppi) : QJsonValue()},
                {"quality", sample.quality ? QJsonValue(*sample.quality) : QJsonValue()},
                {"minutiae", sample.minutiaCount},
                {"pattern", patternKey(sample.pattern)},
                {"card", idToJson(sample.card ? sample.card->id : 0)},
                {"split_from", idToJson(sample.slap)},
                {"generated", sample.generated}};
    }

    QString path_;
    QString subject_;
    QString filter_;
    bool subjects_ = false;
    bool split_ = false;
    bool marks_ = false;
    bool queries_ = false;
    std::map<InvestigationId, QString> investigations_;
    QList<QStringList> table_;
};

WHORL_COMMAND("list", ListCommand)

} // namespace whorl::cli
