#include "app/cli/framework/command.h"
#include "engine/workflows/file_summary.h"

namespace whorl::cli {

class InfoCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(InfoCommand)

public:
    void declare(Options& options) override {
        options.describe(tr("Say what an image, an ANSI/NIST file or a minutiae record holds"),
                         "info card.an2");
        options.text("FILE", path_, tr("The file; its format is told by content")).required();
        options.rawSize(rawSize_);
    }

    void run(Console& console) override {
        const FileSummary summary = summariseFile(path_, rawSize_, console.job());
        if (console.json()) {
            console.print(summary.json);
        } else {
            console.print(path_ + ": " + summary.headline);
            console.printTable(summary.table);
        }
        for (const QString& problem : summary.problems)
            console.fail(path_ + ": " + problem);
    }

private:
    QString path_;
    std::optional<QSize> rawSize_;
};

WHORL_COMMAND("info", InfoCommand)

} // namespace whorl::cli
