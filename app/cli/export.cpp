#include "engine/workflows/export.h"

#include "app/cli/framework/command.h"
#include "engine/formats/io/platform.h"

#include <QJsonArray>
#include <QTextStream>

namespace whorl::cli {

class ExportCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    void declare(Options& options) override {
        options.describe(tr("Write a subject or a mark as an ANSI/NIST-ITL file"),
                         "export lab.whorl 007.an2 --subject 007 --tot CAR --ori XX0000001 --dai XX0000002");
        options.casePath(casePath_);
        options.text("OUT", path_, tr("The file to write: .an2 or .eft")).required();
        const Option subject =
            options.text("--subject", subject_, tr("The subject to export")).valueName("ID");
        options.text("--mark", mark_, tr("The mark to export")).valueName("ID").excludes(subject);
        options
            .integer("--card", card_, 1, INT_MAX,
                     tr("Only this card of the subject's, as `cards` numbers it"))
            .needs(subject);
        ansi_nist::Routing& routing = options_.routing;
        options.text("--tot", routing.transactionType, tr("Type of transaction; the case remembers it"))
            .valueName("CODE");
        options.text("--ori", routing.origin, tr("Your agency; the case remembers it")).valueName("CODE");
        options.text("--dai", routing.destination, tr("The receiving agency; the case remembers it"))
            .valueName("CODE");
        options.flag("--compress", options_.packing.compress,
                     tr("Compress known prints: WSQ at 500 ppi, JPEG 2000 at 1000"));
        options.flag("--no-type4", noType4_, tr("Use Type 14 for prints at 500 ppi too"));
        options.flag("--no-minutiae", noMinutiae_, tr("Leave out the Type-9 records of images"));
        options.flag("--declare-utf8", options_.declareUtf8,
                     tr("Add field 1.015 for text beyond ASCII; NBIS cannot read such a file"));
        options.force(options_.overwrite);
    }

    void run(Console& console) override {
        if (subject_.isEmpty() && mark_.isEmpty())
            throw UsageError(tr("give --subject or --mark"));
        Case source(casePath_);
        options_.packing.useType4 = !noType4_;
        options_.card = card_;
        options_.minutiae = !noMinutiae_;
        options_.routing = rememberedRouting(source, options_.routing);
        askIfEmpty(options_.routing.transactionType, tr("Type of transaction (TOT): "), console);
        askIfEmpty(options_.routing.origin, tr("Your agency (ORI): "), console);
        askIfEmpty(options_.routing.destination, tr("The receiving agency (DAI): "), console);

        const Exported exported = mark_.isEmpty()
                                      ? exportSubject(source, subject_, path_, options_, console.job())
                                      : exportMark(source, mark_, path_, options_, console.job());
        console.warn(exported.warnings);
        QJsonArray records;
        for (const int type : exported.recordTypes)
            records.append(QJsonObject{{"type", type}});
        if (console.json())
            console.print(
                QJsonObject{{"file", path_}, {"tcn", exported.controlNumber}, {"records", records}});
        else
            console.print(tr("%1: %2 records, TCN %3")
                              .arg(path_, QString::number(records.size()), exported.controlNumber));
    }

private:
    /// Only where someone is there to answer.
    static void askIfEmpty(QString& code, const QString& question, const Console& console) {
        if (!code.isEmpty() || !isTerminal(stdin) || !isTerminal(stderr))
            return;
        QTextStream(stderr) << question;
        code = QTextStream(stdin).readLine();
        console.job().throwIfCancelled();
    }

    QString casePath_;
    QString path_;
    QString subject_;
    QString mark_;
    ExportOptions options_;
    int card_ = 0;
    bool noType4_ = false;
    bool noMinutiae_ = false;
};

WHORL_COMMAND("export", ExportCommand)

} // namespace whorl::cli
