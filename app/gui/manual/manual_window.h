#pragma once

#include "app/gui/manual/manual_pages.h"

#include <QMainWindow>

class QLineEdit;
class QTreeWidget;

namespace whorl {

class ManualBrowser;

/// The manual, with its contents beside it.
class ManualWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit ManualWindow(QWidget* parent);

    /// Comes to the front at a place such as "window.md#keys".
    void open(const QString& place);

private:
    void addControls();
    void showInContents(const QUrl& address);
    void wordsChanged();
    void findNext();

    QList<ManualPage> pages_ = manualPages();
    QTreeWidget* contents_;
    ManualBrowser* browser_;
    QLineEdit* words_;
};

} // namespace whorl
