#include "app/cli/framework/command.h"
#include "app/cli/irises/iris_options.h"
#include "engine/workflows/irises/eye_output.h"

namespace whorl::cli {

class CorrectIrisCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(CorrectIrisCommand)

    void declare(Options& options) override {
        options.describe(tr("Place a stored iris's circles by hand, and encode it again"),
                         QStringLiteral("correct-iris lab.whorl 12 --circles 322,240,48,320,238,115"));
        options.casePath(path_);
        options.integer("SAMPLE", sample_, 1, INT_MAX, tr("Its number, as `list` shows it")).required();
        const Option circles = declareCircles(options, "--circles", outline_);
        options.flag("--automatic", automatic_, tr("Go back to the outline that Whorl finds"))
            .excludes(circles);
    }

    void run(Console& console) override {
        if (!outline_ && !automatic_)
            throw UsageError(tr("give --circles or --automatic"));
        Case target(path_);
        const std::shared_ptr<const Eye> eye = correctIris(target, sample_, outline_);
        if (console.json())
            console.print(eyeToJson(*eye));
        else
            console.print(tr("Sample %1: %2").arg(QString::number(sample_), describeEye(*eye)));
    }

    QString path_;
    int sample_ = 0;
    std::optional<GivenOutline> outline_;
    bool automatic_ = false;
};

WHORL_COMMAND("correct-iris", CorrectIrisCommand)

} // namespace whorl::cli
