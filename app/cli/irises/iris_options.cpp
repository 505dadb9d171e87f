#include "app/cli/irises/iris_options.h"

#include "app/cli/framework/command.h"

#include <QRegularExpression>

namespace whorl::cli {
namespace {

template <class Choice, std::size_t count>
void declareChoice(Options& options, const char* name, const std::array<const char*, count>& keys,
                   Choice& choice, const QString& help) {
    const QStringList words(keys.begin(), keys.end());
    const auto take = [&choice, words](const QString& word) {
        choice = static_cast<Choice>(words.indexOf(word));
    };
    options.custom(name, take, help).oneOf(words).valueName("NAME");
}

} // namespace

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
    declareChoice(options, "--iris-method", irisMethodKeys, method,
                  Command::tr("How irises are compared (code)"));
}

void declareIrisSearch(Options& options, SearchOptions& search) {
    declareIrisMethod(options, search.irisMethod);
    options.integer("--colour-neighbours", search.colourNeighbours, 1, 100'000'000,
                    Command::tr("Compare an iris only with this many that are nearest in colour"));
    declareChoice(options, "--fusion", fusionKeys, search.fusion,
                  Command::tr("How one person's fingers and eyes make one list (score)"));
}

} // namespace whorl::cli
