#include "app/cli/shared/conversion_command.h"
#include "engine/workflows/dictionaries/dictionary_files.h"

namespace whorl::cli {

class CompressCommand : public ConversionCommand {
    Q_DECLARE_TR_FUNCTIONS(CompressCommand)

public:
    void declare(Options& options) override {
        options.describe(tr("Compress an image with loss, to a ratio or at a bit rate"),
                         "compress print.png print.wsq --codec wsq --bitrate 0.75");
        declareConversion(options, tr("The file to write, whatever its ending"));
        options.text("--codec", codec_, tr("The format to write")).oneOf(codecNames()).required();
        const Option ratio = options.number("--ratio", ratio_, Compression::minRatio, Compression::maxRatio,
                                            tr("The whole file is at most pixels ÷ N bytes"));
        options
            .number("--bitrate", bitrate_, Compression::minBitrate, Compression::maxBitrate,
                    tr("Bits a pixel; for WSQ, the standard's own parameter"))
            .excludes(ratio);
        const Option dictionary = options
                                      .text("--dictionary", dictionary_,
                                            tr("A lab's own dictionary for a sparse codec: a file, or the id "
                                               "or name of one in --case"))
                                      .valueName("DICTIONARY");
        options.text("--case", casePath_, tr("The case that keeps the dictionary"))
            .valueName("CASE")
            .needs(dictionary);
    }

    void run(Console& console) override {
        using enum Compression::Measure;
        if (!ratio_ && !bitrate_)
            throw UsageError(tr("give --ratio or --bitrate"));
        Compression compression{codec_, ratio_ ? Ratio : Bitrate, ratio_ ? *ratio_ : *bitrate_};
        if (!dictionary_.isEmpty())
            compression.dictionary = chooseDictionary(dictionary_, casePath_);
        report(compressImages(conversion(), compression, console.job()), console);
    }

private:
    QString codec_;
    QString dictionary_;
    QString casePath_;
    std::optional<double> ratio_;
    std::optional<double> bitrate_;
};

WHORL_COMMAND("compress", CompressCommand)

} // namespace whorl::cli
