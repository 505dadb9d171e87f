#include "app/cli/irises/iris_options.h"

#include "app/cli/framework/command.h"

#include <QRegularExpression>

namespace whorl::cli {

Option declareCircles(Options& options, const char* name, std::optional<GivenOutline>& outline) {
    const auto take = [&outline](const QString& text) {
        std::vector<float> numbers;
        for (const QString& word :
             text.split(QRegularExpression(QStringLiteral("[,;\\s]+")), Qt::SkipEmptyParts)) {
            bool isNumber = false;
            numbers.push_back(word.toFloat(&isNumber));
            if (!isNumber || !(std::abs(numbers.back()) < 100'000))
                throw UsageError(Command::tr("\"%1\" is not a number of pixels").arg(word));
        }
        if (numbers.size() != 6)
            throw UsageError(
                Command::tr("give six numbers: x, y and radius of the pupil, then of the whole iris"));
        const Boundary pupil{{numbers[0], numbers[1]}, numbers[2]},
            limbus{{numbers[3], numbers[4]}, numbers[5]};
        outline = {{pupil, limbus, openLid(limbus, -1), openLid(limbus, 1)}, false};
        if (!outline->outline.isPossible())
            throw UsageError(
                Command::tr("the pupil comes first, and must lie well within the iris's outer circle"));
    };
    return options.custom(name, take, Command::tr("Place the pupil and the iris by hand, in pixels"))
        .valueName("X,Y,R,X,Y,R");
}

void checkCircles(const PrintSource& source, std::size_t files) {
    if (source.outline && (files != 1 || !isIris(source.position)))
        throw UsageError(
            Command::tr("circles are for one file, with --position iris, left-iris or right-iris"));
}

void declareIrisMethod(Options& options, IrisMethod& method) {
    options
        .choice<IrisMethod>("--iris-method", method, {irisMethodKeys.begin(), irisMethodKeys.end()},
                            Command::tr("How irises are compared (code)"))
        .valueName("NAME");
}

void declareIrisSearch(Options& options, SearchOptions& search) {
    declareIrisMethod(options, search.irisMethod);
    options.integer("--colour-neighbours", search.colourNeighbours, 1, 100'000'000,
                    Command::tr("Compare an iris only with this many that are nearest in colour"));
    options
        .choice<Fusion>("--fusion", search.fusion, {fusionKeys.begin(), fusionKeys.end()},
                        Command::tr("How one person's fingers and eyes make one list (score)"))
        .valueName("NAME");
}

} // namespace whorl::cli
