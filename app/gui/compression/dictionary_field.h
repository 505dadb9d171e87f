#pragma once

#include "app/gui/common/task.h"
#include "engine/formats/sparse/dictionary.h"

#include <QComboBox>

namespace whorl {

class Workbench;

/// Picks the sparse codecs' dictionary: the shipped one, one that the case keeps, or one from a file.
class DictionaryField : public QComboBox {
    Q_OBJECT
public:
    explicit DictionaryField(Workbench& workbench);

    /// None for the shipped one.
    const std::optional<Dictionary>& dictionary() const { return dictionary_; }
    void use(std::optional<Dictionary> dictionary);
    void useFile(const QString& path);
    void askForFile();
    /// For a file dialog.
    static QString fileFilter();
    /// Reads the case's list again.
    void refresh();

    /// Whether the one in use is a lab's own that the case could keep, but does not.
    bool canKeep() const;
    void keep();

signals:
    void dictionaryChanged();
    void listChanged();

private:
    void choose(const QString& choice);
    void fill();

    Workbench& workbench_;
    std::optional<Dictionary> dictionary_;
    /// The id and name of each that the case keeps.
    QList<std::pair<QString, QString>> kept_;
    Task listing_;
    Task loading_;
    Task keeping_;
};

} // namespace whorl
