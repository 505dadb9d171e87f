#include "engine/workflows/dictionaries/dictionary_files.h"

#include "engine/formats/io/failure.h"
#include "engine/storage/dictionaries/dictionaries.h"
#include "engine/workflows/internal/text.h"

#include <QDir>

namespace whorl {

void checkDictionaryOutput(const QString& path, Overwrite overwrite) {
    if (path.endsWith(u".whorl", Qt::CaseInsensitive))
        fail(at(path, WorkflowText::tr("this is a case's name; choose another")));
    if (!QFileInfo(path).absoluteDir().exists())
        fail(at(path, WorkflowText::tr("its folder does not exist")));
    checkOverwrite(path, overwrite);
}

Dictionary chooseDictionary(const QString& choice, const QString& casePath) {
    if (casePath.isEmpty() || QFileInfo(choice).isFile())
        return openDictionary(choice);
    const Case source(casePath);
    QStringList ids;
    for (const KeptDictionary& kept : listDictionaries(source))
        if (kept.id.compare(choice.trimmed(), Qt::CaseInsensitive) == 0 ||
            kept.name.compare(choice.simplified(), Qt::CaseInsensitive) == 0)
            ids.append(kept.id);
    if (ids.isEmpty())
        fail(WorkflowText::tr("%1: there is no such file, and no such dictionary in %2")
                 .arg(choice, casePath));
    if (ids.size() > 1)
        fail(WorkflowText::tr("%1: several dictionaries have the name \"%2\"; pick one by its id: %3")
                 .arg(casePath, choice, ids.join(u", ")));
    return readDictionary(source, ids.front());
}

void saveDictionary(const Dictionary& dictionary, const QString& path, Overwrite overwrite) {
    checkDictionaryOutput(path, overwrite);
    writeFile(path, dictionary.file(), overwrite);
}

void addDictionary(const QString& casePath, const Dictionary& dictionary) {
    Case target(casePath);
    Transaction transaction(target);
    keepDictionary(transaction, dictionary);
    transaction.commit();
}

} // namespace whorl
