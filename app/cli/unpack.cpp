#include "engine/workflows/unpack.h"

#include "app/cli/framework/command.h"

#include <QDir>

namespace whorl::cli {

class UnpackCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(UnpackCommand)

public:
    void declare(Options& options) override {
        options.describe(tr("Write an ANSI/NIST file's images as PNG and its fields as JSON"),
                         "unpack card.an2 card");
        options.text("FILE", path_, tr("The ANSI/NIST file")).required();
        options.text("DIR", folder_, tr("The folder to write to; it is made if need be")).required();
        options.force(overwrite_);
    }

    void run(Console& console) override {
        const Unpacked unpacked = unpackTransaction(path_, folder_, overwrite_, console.job());
        for (const QString& name : unpacked.files) {
            const QString file = QDir(folder_).filePath(name);
            if (console.json())
                console.print(QJsonObject{{"file", file}});
            else
                console.print(file);
        }
        console.fail(unpacked.problems);
    }

private:
    QString path_;
    QString folder_;
    Overwrite overwrite_ = Overwrite::No;
};

WHORL_COMMAND("unpack", UnpackCommand)

} // namespace whorl::cli
