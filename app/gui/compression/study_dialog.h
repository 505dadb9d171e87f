#pragma once

#include "engine/workflows/studies/study.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace whorl {

class ChoiceBoxes;
class NumberField;
class PrintChooser;
class Workbench;

/// Asks which prints, codecs and ratios to study.
class StudyDialog : public QDialog {
    Q_OBJECT
public:
    StudyDialog(Workbench& workbench, StudyRequest request, QWidget* parent);

    void accept() override;

signals:
    void requested(const whorl::StudyRequest& request);

private:
    StudyRequest request_;
    PrintChooser* prints_;
    NumberField* ppi_;
    ChoiceBoxes* codecs_;
    QLineEdit* ratios_;
    QLabel* problem_;
};

} // namespace whorl
