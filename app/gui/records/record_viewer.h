#pragma once

#include "app/gui/common/task.h"
#include "app/gui/viewer/canvas_window.h"
#include "engine/formats/ansi_nist/transaction.h"
#include "engine/formats/io/file.h"

class QPlainTextEdit;
class QStandardItemModel;

namespace whorl {

class Table;

/// A window of its own for an ANSI/NIST file: its records, the chosen one's fields, and its image with the
/// minutiae that the file gives. It needs no case.
class RecordViewer : public CanvasWindow {
    Q_OBJECT
public:
    /// Asks for a file, and shows it.
    static void ask(QWidget* parent);

    RecordViewer(const QString& path, QWidget* parent);

private:
    void listRecords(ansi_nist::Transaction transaction);
    void showRecord(int index);
    void showField(int row);
    void askToUnpack();
    void unpack(const QString& folder, Overwrite overwrite);

    QString path_;
    std::shared_ptr<const ansi_nist::Transaction> transaction_;
    std::vector<ansi_nist::Field> shownFields_;
    QStandardItemModel* records_;
    QStandardItemModel* fields_;
    Table* recordTable_;
    Table* fieldTable_;
    QPlainTextEdit* value_;
    QAction* unpack_;
    Task opening_;
    Task drawing_;
    Task unpacking_;
};

} // namespace whorl
