#pragma once

#include "app/gui/common/task.h"
#include "engine/workflows/conversion.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace whorl {

class DictionaryField;
class Workbench;

/// Says what a file holds, and saves its images in another format or compressed.
class ConversionDialog : public QDialog {
    Q_OBJECT
public:
    /// Asks for a file, and opens a dialog on it.
    static void ask(Workbench& workbench, QWidget* parent);

    ConversionDialog(Workbench& workbench, const QString& path, QWidget* parent);

private:
    void addFormats();
    void layOut();
    void summarise(const PrintSource& source);
    void showAmountFor(Compression::Measure measure);
    void enableControls();
    void save();
    void showSaved(const std::vector<ConvertedImage>& images);
    void say(const QString& text, const QString& warning);

    PrintSource source_;
    bool readable_ = false;
    Task task_;
    QLabel* summary_;
    QPushButton* howToRead_;
    QComboBox* format_;
    QComboBox* measure_;
    QDoubleSpinBox* amount_;
    DictionaryField* dictionary_;
    QPushButton* dictionaryFile_;
    QCheckBox* to500Ppi_;
    QLabel* news_;
    QLabel* warning_;
    QPushButton* save_;
};

} // namespace whorl
