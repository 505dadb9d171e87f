#include "app/cli/shared/conversion_command.h"

namespace whorl::cli {

class ConvertCommand : public ConversionCommand {
    Q_DECLARE_TR_FUNCTIONS(ConvertCommand)

public:
    void declare(Options& options) override {
        options.describe(tr("Save an image in another format, keeping its resolution"),
                         "convert print.wsq print.png");
        declareConversion(
            options, tr("Ends in .png, .tif, .jp2, .j2k, .bmp, .pgm or .raw; or, with loss, .jpg or .wsq"));
    }

    void run(Console& console) override { report(convertImages(conversion(), console.job()), console); }
};

WHORL_COMMAND("convert", ConvertCommand)

} // namespace whorl::cli
