#pragma once

#include "app/cli/framework/command.h"
#include "engine/plots/figures.h"

namespace whorl::cli {

/// What the commands that measure share: tables on the terminal or as JSON, and --out for the files.
class FiguresCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(FiguresCommand)
protected:
    void declareOutput(Options& options);
    /// Call ahead of the work.
    void checkOutput() const;
    void report(const Figures& figures, Console& console) const;

    /// The words of a list that is separated by commas, in lower case and each once.
    static QStringList choicesIn(const QString& list, const QStringList& allowed);

private:
    QString folder_;
    Overwrite overwrite_ = Overwrite::No;
};

} // namespace whorl::cli
