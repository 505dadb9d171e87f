#pragma once

#include "app/cli/framework/command.h"
#include "app/cli/shared/print_options.h"
#include "engine/workflows/conversion.h"

namespace whorl::cli {

/// What `convert` and `compress` share.
class ConversionCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ConversionCommand)

protected:
    void declareConversion(Options& options, const QString& outputHelp) {
        options.text("IN", conversion_.input.path, tr("An image, or an ANSI/NIST file")).required();
        options.text("OUT", conversion_.output, outputHelp).required();
        declarePart(options, "--part", conversion_.input,
                    tr("Only this page or record; otherwise the second goes to OUT-2, and so on"));
        options.ppi(conversion_.input.ppi);
        options.flag("--to-500-ppi", conversion_.to500Ppi, tr("Reduce a finer image to grey at 500 ppi"));
        options.rawSize(conversion_.input.rawSize);
        options.force(conversion_.overwrite);
    }

    const Conversion& conversion() {
        conversion_.overwriteFurther = conversion_.overwrite;
        return conversion_;
    }

    static void report(const std::vector<ConvertedImage>& images, Console& console) {
        for (const ConvertedImage& image : images) {
            if (console.json())
                console.print(QJsonObject{{"file", image.path},
                                          {"width", image.width},
                                          {"height", image.height},
                                          {"ppi", image.ppi ? QJsonValue(*image.ppi) : QJsonValue()},
                                          {"bytes", qint64(image.bytes)},
                                          {"ratio", image.ratio()}});
            else
                console.print(describe(image));
            for (const QString& warning : image.warnings)
                console.warn(image.path + ": " + warning);
        }
    }

private:
    Conversion conversion_;
};

} // namespace whorl::cli
