#pragma once

#include "app/cli/framework/command.h"
#include "engine/workflows/documents/documents.h"

namespace whorl::cli {

/// A command that writes a PDF from a case.
class DocumentCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(DocumentCommand)

protected:
    void declareFiles(Options& options) {
        options.casePath(path_);
        options.text("OUT", output_.path, tr("The PDF to write")).required();
        options.force(output_.overwrite);
    }

    /// Returns the warnings.
    virtual QStringList write(Case& source, const DocumentOutput& output, const Job& job) = 0;

private:
    void run(Console& console) final {
        Case source(path_);
        console.warn(write(source, output_, console.job()));
        if (console.json())
            console.print(QJsonObject{{"file", output_.path}});
        else
            console.print(tr("Wrote %1").arg(output_.path));
    }

    QString path_;
    DocumentOutput output_;
};

} // namespace whorl::cli
