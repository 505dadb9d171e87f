#pragma once

#include "app/gui/common/task.h"
#include "engine/workflows/dictionaries/dictionary_training.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace whorl {

class AtomSheetView;
class PrintChooser;
class Workbench;

/// Trains or updates a lab's dictionary, and shows its atoms as they form.
class TrainingDialog : public QDialog {
    Q_OBJECT
public:
    /// `inUse` is what an update starts from, and whose atoms are shown first; none is the shipped one.
    TrainingDialog(Workbench& workbench, std::optional<Dictionary> inUse, QWidget* parent);

    void reject() override;

signals:
    void trained(const whorl::Dictionary& dictionary);

private:
    QWidget* makeSettings();
    void enableControls();
    void train();
    void showDictionary();
    void showAtoms(const GreyImage& sheet);
    void say(const QString& text, bool problem);

    Workbench& workbench_;
    std::optional<Dictionary> dictionary_;
    PrintChooser* prints_;
    QLineEdit* name_;
    QCheckBox* update_;
    QComboBox* kind_;
    QComboBox* patchSide_;
    QSpinBox* atoms_;
    QSpinBox* patches_;
    QSpinBox* iterations_;
    QCheckBox* keep_;
    QCheckBox* toFile_;
    QWidget* settings_ = nullptr;
    QComboBox* method_;
    AtomSheetView* sheet_;
    QLabel* news_;
    QPushButton* train_;
    Task training_;
    Task drawing_;
};

} // namespace whorl
