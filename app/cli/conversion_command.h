#pragma once

#include "app/cli/framework/command.h"
#include "engine/workflows/conversion.h"

namespace whorl::cli {

/// What `convert` and `compress` share.
class ConversionCommand : public Command {
protected:
    void declareConversion(Options& options, const QString& outputHelp) {
        options.text("IN", conversion_.input, tr("An image, or an ANSI/NIST file")).required();
        options.text("OUT", conversion_.output, outputHelp).required();
        options.integer("--page", page_, 1, maxImagePages,
                        tr("Only this page or image; otherwise the second goes to OUT-2, and so on"));
        options.ppi(conversion_.ppi);
        options.flag("--to-500-ppi", conversion_.to500Ppi, tr("Reduce a finer image to grey at 500 ppi"));
        options.rawSize(conversion_.rawSize);
        options.force(conversion_.overwrite);
    }

    const Conversion& conversion() {
        conversion_.page = page_ > 0 ? std::optional(page_) : std::nullopt;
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
    int page_ = 0;
};

} // namespace whorl::cli
