#include "app/gui/compression/dictionary_field.h"

#include "app/gui/common/prompts.h"
#include "app/gui/common/workbench.h"
#include "engine/storage/dictionaries/dictionaries.h"
#include "engine/workflows/dictionaries/dictionary_training.h"

namespace whorl {

DictionaryField::DictionaryField(Workbench& workbench) : workbench_(workbench) {
    setAccessibleName(tr("Dictionary"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(18);
    for (Task* task : {&listing_, &loading_, &keeping_})
        workbench.watch(*task);
    connect(this, &QComboBox::activated, this, [this] {
        const QString id = currentData().toString();
        if (id.isEmpty())
            use({});
        else if (!dictionary_ || id != dictionary_->id())
            choose(id);
    });
    connect(&loading_, &Task::failed, this, &DictionaryField::fill);
    connect(&workbench, &Workbench::caseSwitched, this, [this] {
        listing_.abandon();
        kept_.clear();
        use({});
    });
    fill();
}

void DictionaryField::use(std::optional<Dictionary> dictionary) {
    loading_.abandon();
    dictionary_ = std::move(dictionary);
    fill();
    emit dictionaryChanged();
}

void DictionaryField::useFile(const QString& path) {
    loading_.start([path](const Job&) { return openDictionary(path); },
                   [this](const Dictionary& opened) { use(opened); });
}

QString DictionaryField::fileFilter() {
    return tr("Whorl dictionaries (*.%1)").arg(QLatin1String(dictionaryEnding));
}

void DictionaryField::askForFile() {
    if (const QString path = Prompts::openFile(window(), tr("Use a dictionary"), fileFilter());
        !path.isEmpty())
        useFile(path);
}

void DictionaryField::choose(const QString& choice) {
    loading_.start(
        [choice, path = workbench_.casePath()](const Job&) { return chooseDictionary(choice, path); },
        [this](const Dictionary& opened) { use(opened); });
}

void DictionaryField::refresh() {
    listing_.start([path = workbench_.casePath()](const Job&) { return listDictionaries(Case(path)); },
                   [this](const std::vector<KeptDictionary>& listed) {
                       kept_.clear();
                       for (const KeptDictionary& one : listed)
                           kept_.append({one.id, one.name});
                       fill();
                   });
}

bool DictionaryField::canKeep() const {
    return dictionary_ && workbench_.canWrite() &&
           std::ranges::count(kept_, dictionary_->id(), &std::pair<QString, QString>::first) == 0;
}

void DictionaryField::keep() {
    keeping_.start(
        [path = workbench_.casePath(), own = *dictionary_](const Job&) { addDictionary(path, own); },
        [this] {
            emit workbench_.news(tr("The case now keeps the dictionary."));
            emit workbench_.caseChanged();
        });
}

void DictionaryField::fill() {
    clear();
    addItem(tr("Shipped dictionary"), QString());
    for (const auto& [id, name] : std::as_const(kept_))
        addItem(tr("%1 (%2)").arg(name, id), id);
    if (dictionary_ && findData(dictionary_->id()) < 0)
        addItem(describe(*dictionary_), dictionary_->id());
    setCurrentIndex(dictionary_ ? findData(dictionary_->id()) : 0);
    emit listChanged();
}

} // namespace whorl
