#include "app/cli/cards/subject_options.h"

#include "app/cli/framework/command.h"
#include "engine/formats/manifest/position_names.h"

namespace whorl::cli {
namespace {

std::pair<QString, QString> splitAssignment(const QString& word) {
    if (word.indexOf(u'=') < 1)
        throw UsageError(Command::tr("give a name, = and a value"));
    return {word.section(u'=', 0, 0), word.section(u'=', 1)};
}

} // namespace

void declareSubjectOptions(Options& options, SubjectDetails& details, MissingFingers& missing) {
    const auto takeDetail = [&details](const QString& word) { details.insert(splitAssignment(word)); };
    options.custom("--set", takeDetail, Command::tr("A detail; an empty value removes it"))
        .valueName("NAME=VALUE")
        .repeatable();
    const auto takeMissing = [&missing](const QString& word) {
        const auto [position, code] = splitAssignment(word);
        if (!QStringList{"", "XX", "UP"}.contains(code.toUpper()))
            throw UsageError(Command::tr("the code is XX, UP or empty"));
        missing.emplace(parsePosition(position), code.toUpper());
    };
    options
        .custom("--missing", takeMissing,
                Command::tr("XX for amputated, UP for unable to print, empty for neither"))
        .valueName("P=CODE")
        .repeatable();
}

} // namespace whorl::cli
