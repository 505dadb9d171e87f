#include "engine/storage/dictionaries/dictionaries.h"
#include "app/cli/framework/command.h"
#include "engine/workflows/dictionaries/dictionary_files.h"

namespace whorl::cli {

class DictionariesCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(DictionariesCommand)

public:
    void declare(Options& options) override {
        options.describe(tr("List the dictionaries that a case keeps for sparse files, add one, or save one"),
                         "dictionaries lab.whorl --add lab.whorldict");
        options.casePath(casePath_);
        const Option add =
            options.text("--add", added_, tr("Keep this dictionary file in the case")).valueName("FILE");
        const Option save =
            options.text("--save", saved_, tr("Write this one, by id or name, to --output")).valueName("ID");
        Option(save).excludes(add).needs(
            options.text("--output", output_, tr("The file to write")).valueName("FILE").needs(save));
        options.force(overwrite_);
    }

    void run(Console& console) override {
        if (!saved_.isEmpty())
            return saveDictionary(chooseDictionary(saved_, casePath_), output_, overwrite_);
        if (!added_.isEmpty())
            addDictionary(casePath_, openDictionary(added_));
        QList<QStringList> table{{tr("Id"), tr("Name"), tr("Added")}};
        for (const KeptDictionary& kept : listDictionaries(Case(casePath_))) {
            const QString time = kept.added.toString(Qt::ISODate);
            table.append({kept.id, kept.name, time});
            if (console.json())
                console.print(QJsonObject{{"id", kept.id}, {"name", kept.name}, {"added", time}});
        }
        if (!console.json())
            console.printTable(table);
    }

private:
    QString casePath_;
    QString added_;
    QString saved_;
    QString output_;
    Overwrite overwrite_ = Overwrite::No;
};

WHORL_COMMAND("dictionaries", DictionariesCommand)

} // namespace whorl::cli
