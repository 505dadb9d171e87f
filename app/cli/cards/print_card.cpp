#include "app/cli/framework/command.h"
#include "engine/workflows/cards/card_sheet.h"

namespace whorl::cli {

class PrintCardCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(PrintCardCommand)

    void declare(Options& options) override {
        options.describe(tr("Write a subject's prints as a ten-print card at 1:1"),
                         QStringLiteral("print-card lab.whorl 007.pdf --subject 007"));
        options.casePath(path_);
        options.text("OUT", output_, tr("The PDF to write")).required();
        options.text("--subject", subject_, tr("Whose card")).valueName("ID").required();
        options.integer("--card", card_, 1, INT_MAX,
                        tr("This card, as `cards` numbers it; else each finger's latest print"));
        options.force(overwrite_);
    }

    void run(Console& console) override {
        Case source(path_);
        console.warn(printSubjectCard(source, subject_, output_, card_, overwrite_, console.job()));
        if (console.json())
            console.print({{"file", output_}, {"subject", subject_}});
        else
            console.print(tr("%1: print it at actual size").arg(output_));
    }

    QString path_;
    QString output_;
    QString subject_;
    int card_ = 0;
    Overwrite overwrite_ = Overwrite::No;
};

WHORL_COMMAND("print-card", PrintCardCommand)

} // namespace whorl::cli
