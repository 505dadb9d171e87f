#include "app/cli/documents/document_command.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"

namespace whorl::cli {

class ChartCommand : public DocumentCommand {
    Q_DECLARE_TR_FUNCTIONS(ChartCommand)

    void declare(Options& options) override {
        options.describe(tr("Write the court chart of a mark: both images, with numbered points"),
                         QStringLiteral("chart lab.whorl M3.pdf --mark M3"));
        declareFiles(options);
        options.text("--mark", mark_, tr("The mark")).valueName("ID").required();
        options.text("--subject", subject_, tr("Only the conclusion on this person")).valueName("ID");
    }

    QStringList write(Case& source, const DocumentOutput& output, const Job& job) override {
        return writeChart(source, requireMark(source, mark_).id,
                          subject_.isEmpty() ? 0 : requireSubject(source, subject_).id, output, job);
    }

    QString mark_;
    QString subject_;
};

WHORL_COMMAND("chart", ChartCommand)

} // namespace whorl::cli
