#pragma once

#include "app/gui/common/task.h"
#include "engine/workflows/cards/card_item.h"
#include "engine/workflows/cards/card_view.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace whorl {

class BoxEditor;
class PrintCanvas;

/// Draws another form's boxes over a scan of it, and saves them as a layout. It deletes itself.
class LayoutDialog : public QDialog {
    Q_OBJECT
public:
    LayoutDialog(QWidget* parent, CardItem page);

    void accept() override;
    void reject() override;

signals:
    void saved(const QString& name, const QString& path);

private:
    void loadPage();
    void showBoxes();
    void object(const QString& cause);

    CardItem page_;
    int quarterTurns_ = 0;
    std::optional<CardView> view_;
    /// The card, its header, then each position from 1.
    std::vector<Cutout> drawn_;
    PrintCanvas* canvas_;
    BoxEditor* editor_;
    QListWidget* parts_;
    QLineEdit* name_;
    QLabel* objection_;
    Task working_;
};

} // namespace whorl
