#pragma once

#include <QTableView>

namespace whorl {

/// A quiet table of whole rows of one height, which stays fast however many there are.
class Table : public QTableView {
    Q_OBJECT
public:
    Table(QAbstractItemModel* model, const QString& accessibleName);

    /// In characters; the last column takes the rest.
    void setColumnWidths(const QList<int>& widths);
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);
    /// -1 for none.
    int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row);

signals:
    void currentRowChanged(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString placeholder_;
};

} // namespace whorl
