#pragma once

#include "engine/storage/samples.h"
#include "engine/workflows/export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace whorl {

/// Asks whom an ANSI/NIST file is for, and how to pack its images. It accepts only codes that can be written.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    /// A mark is always lossless and always Type 13, so it gets fewer choices.
    ExportDialog(QWidget* parent, const QString& reference, bool mark, const ansi_nist::Routing& remembered);

    /// If there are several, lets the user send one alone.
    void offerCards(const std::vector<Card>& cards);
    ExportOptions options() const;

private:
    QLineEdit* transactionType_;
    QLineEdit* origin_;
    QLineEdit* destination_;
    QCheckBox* minutiae_;
    QCheckBox* type4_;
    QCheckBox* compress_;
    QCheckBox* declareUtf8_;
    QComboBox* card_ = nullptr;
};

} // namespace whorl
