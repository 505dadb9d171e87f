#pragma once

#include <QListView>

#include <functional>

namespace whorl {

/// One entry of a PrintList. Every text is shown as it is.
struct PrintEntry {
    /// What the list's ThumbnailSource knows the image by; 0 for none.
    std::int64_t thumbnail = 0;
    QString title;
    QString subtitle;
    /// For a candidate: its score, and words that flag it.
    QString figure;
    QString flag;
};

/// Returns a null image until it has the thumbnail; the owner then updates the list's viewport.
using ThumbnailSource = std::function<QImage(std::int64_t)>;

/// Prints with thumbnails, as the rows of a candidate list or as the tiles of two hands. Only the visible
/// entries ask for their thumbnails.
class PrintList : public QListView {
    Q_OBJECT
public:
    enum class Look { Rows, FiveAcross };

    PrintList(Look look, ThumbnailSource thumbnails, QWidget* parent = nullptr);

    void setEntries(std::vector<PrintEntry> entries);
    /// The same; but if there are as many as before, the current entry and the scrolling stay.
    void rewordEntries(std::vector<PrintEntry> entries);
    const std::vector<PrintEntry>& entries() const;
    /// Shown while there are no entries.
    void setPlaceholder(const QString& text);

    /// -1 for none.
    int currentEntry() const { return currentIndex().row(); }
    /// Does nothing beyond either end.
    void setCurrentEntry(int entry);

signals:
    void currentEntryChanged(int entry);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    Model* model_;
    QString placeholder_;
};

/// Says in an empty list's viewport why it is empty.
void drawPlaceholder(QWidget& viewport, const QString& text);

/// Draws an image as large as fits in `area`, sharp at the screen's scale.
void drawThumbnail(QPainter& painter, const QRect& area, const QImage& image);

} // namespace whorl
