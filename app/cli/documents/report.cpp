#include "app/cli/documents/document_command.h"

namespace whorl::cli {

class ReportCommand : public DocumentCommand {
    Q_DECLARE_TR_FUNCTIONS(ReportCommand)

    void declare(Options& options) override {
        options.describe(tr("Write the report of one investigation"),
                         QStringLiteral("report lab.whorl B-17.pdf --investigation B-17"));
        declareFiles(options);
        options.investigation(investigation_);
    }

    QStringList write(Case& source, const DocumentOutput& output, const Job& job) override {
        return writeReport(source, investigation_, output, job);
    }

    QString investigation_;
};

WHORL_COMMAND("report", ReportCommand)

} // namespace whorl::cli
