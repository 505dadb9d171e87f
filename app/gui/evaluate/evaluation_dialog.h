#pragma once

#include "engine/workflows/evaluation/evaluate.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace whorl {

class ChoiceBoxes;
class NumberField;

/// Asks what to evaluate.
class EvaluationDialog : public QDialog {
    Q_OBJECT
public:
    /// `openCase` is empty if there is none.
    EvaluationDialog(const EvaluationRequest& request, const QString& openCase, QWidget* parent);

    void accept() override;

signals:
    void requested(const whorl::EvaluationRequest& request);

private:
    QLineEdit* addManifestRow(QFormLayout& form, const QString& name, const QString& path);

    QString openCase_;
    QCheckBox* fromCase_;
    QLineEdit* gallery_;
    QLineEdit* probes_;
    NumberField* ppi_;
    QCheckBox* mark_;
    QCheckBox* crossValidate_;
    ChoiceBoxes* indexes_;
    ChoiceBoxes* irisMethods_;
    QLineEdit* references_;
    QSpinBox* base_;
    QLabel* problem_;
};

} // namespace whorl
