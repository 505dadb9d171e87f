#include "app/cli/examination/examination_output.h"
#include "app/cli/framework/command.h"
#include "engine/workflows/examination/examination_wording.h"

namespace whorl::cli {

class PracticeCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(PracticeCommand)

    void declare(Options& options) override {
        options.describe(
            tr("Show or change how the lab concludes"),
            QStringLiteral("practice lab.whorl --steps 5 --word identification=\"Source identification\""));
        options.casePath(path_);
        options.text("--steps", steps_, tr("Five has support for same, and for different, source"))
            .oneOf({"3", "5"})
            .valueName("N");
        options
            .text("--blind-lists", blind_,
                  tr("Shuffle a mark's candidates, and hide ranks and scores, except in JSON"))
            .oneOf({"yes", "no"})
            .valueName("WORD");
        const auto takeWords = [this](const QString& word) {
            const qsizetype decision = decisionKeys().indexOf(word.section(u'=', 0, 0).trimmed().toLower());
            if (decision < 0 || !word.contains(u'='))
                throw UsageError(tr("give one of %1, then = and the words").arg(decisionKeys().join(u", ")));
            words_[decision] = word.section(u'=', 1);
        };
        options.custom("--word", takeWords, tr("The lab's words for a decision; none brings back Whorl's"))
            .valueName("DECISION=WORDS")
            .repeatable();
    }

    void run(Console& console) override {
        Case target(path_);
        LabPractice practice = labPractice(target);
        if (!steps_.isEmpty())
            practice.fiveSteps = steps_ == u"5";
        if (!blind_.isEmpty())
            practice.blindLists = blind_ == u"yes";
        for (const auto& [decision, words] : words_)
            practice.wording.at(decision) = words;
        if (!steps_.isEmpty() || !blind_.isEmpty() || !words_.empty())
            changeLabPractice(target, practice);

        QJsonObject wording;
        QList<QStringList> table{{tr("Blind lists"), practice.blindLists ? tr("yes") : tr("no")}};
        for (const Decision decision : practice.decisions()) {
            table.append({decisionKeys()[static_cast<int>(decision)], practice.wordsFor(decision)});
            wording[table.back().front()] = table.back().back();
        }
        if (console.json())
            console.print(
                {{"steps", wording.size()}, {"blind_lists", practice.blindLists}, {"wording", wording}});
        else
            console.printTable(table);
    }

    QString path_;
    QString steps_;
    QString blind_;
    std::map<qsizetype, QString> words_;
};

WHORL_COMMAND("practice", PracticeCommand)

} // namespace whorl::cli
