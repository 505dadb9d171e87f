#include "widgets/lists/print_list.h"

#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace whorl {
namespace {

constexpr int tileWidth = 96;
constexpr int listThumbnailSide = 56;

class PrintEntryDelegate : public QStyledItemDelegate {
public:
    PrintEntryDelegate(PrintList& list, PrintList::Look look, ThumbnailSource thumbnails)
        : QStyledItemDelegate(&list), list_(list), look_(look), thumbnails_(std::move(thumbnails)) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        const int line = option.fontMetrics.height();
        return look_ == PrintList::Look::Rows ? QSize(100, std::max(listThumbnailSide, 3 * line) + 8)
                                              : QSize(tileWidth, tileWidth + 2 * line + 2);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PrintEntry& entry = list_.entries()[index.row()];
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        const auto write = [&](const QRect& line, const QString& text, const QFont& font,
                               QPalette::ColorRole role, Qt::Alignment alignment) {
            // A row's title names a file, whose end matters. All else is told apart by its start.
            const bool title = look_ == PrintList::Look::Rows && role == QPalette::Text;
            const Qt::TextElideMode cut = title ? Qt::ElideMiddle : Qt::ElideRight;
            painter->setFont(font);
            painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : role));
            painter->drawText(line, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                              QFontMetrics(font).elidedText(text, cut, line.width()));
        };

        const QRect inner = option.rect.adjusted(4, 4, -4, -4);
        const bool rows = look_ == PrintList::Look::Rows;
        const int side = rows ? inner.height() : inner.width();
        const QRect picture(inner.topLeft(), QSize(side, side));
        painter->fillRect(picture, option.palette.window());
        if (entry.thumbnail != 0)
            drawThumbnail(*painter, picture, thumbnails_(entry.thumbnail));

        const QFont small = smallFont(option.font);
        const int height = option.fontMetrics.height();
        if (!rows) {
            const QRect line(option.rect.left() + 1, picture.bottom() + 2, option.rect.width() - 2, height);
            write(line, entry.title, small, entry.thumbnail != 0 ? QPalette::Text : QPalette::PlaceholderText,
                  Qt::AlignHCenter);
            write(line.translated(0, height - 1), entry.subtitle, small, QPalette::PlaceholderText,
                  Qt::AlignHCenter);
            return;
        }
        QFont bold = option.font;
        bold.setBold(true);
        const int lines = entry.flag.isEmpty() ? 2 : 3;
        const QRect line(picture.right() + 9, inner.center().y() - lines * height / 2 + 1,
                         inner.width() - side - 12, height);
        write(line, entry.figure, bold, QPalette::Text, Qt::AlignRight);
        write(line.adjusted(0, 0, -QFontMetrics(bold).horizontalAdvance(entry.figure) - 6, 0), entry.title,
              option.font, QPalette::Text, Qt::AlignLeft);
        write(line.translated(0, height), entry.subtitle, small, QPalette::PlaceholderText, Qt::AlignLeft);
        write(line.translated(0, 2 * height), entry.flag, small, QPalette::Link, Qt::AlignLeft);
    }

private:
    const PrintList& list_;
    PrintList::Look look_;
    ThumbnailSource thumbnails_;
};

} // namespace

class PrintList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void reset(std::vector<PrintEntry> entries) {
        beginResetModel();
        entries_ = std::move(entries);
        endResetModel();
    }
    void reword(std::vector<PrintEntry> entries) { entries_ = std::move(entries); }
    const std::vector<PrintEntry>& entries() const { return entries_; }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const PrintEntry& entry = entries_[index.row()];
        if (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)
            return {};
        QStringList texts{entry.title, entry.subtitle, entry.figure, entry.flag};
        texts.removeAll(QString());
        return role == Qt::ToolTipRole ? plainToolTip(texts.join(u'\n')) : texts.join(QStringLiteral(", "));
    }

private:
    std::vector<PrintEntry> entries_;
};

PrintList::PrintList(Look look, ThumbnailSource thumbnails, QWidget* parent)
    : QListView(parent), model_(new Model(this)) {
    setModel(model_);
    setItemDelegate(new PrintEntryDelegate(*this, look, std::move(thumbnails)));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    if (look == Look::FiveAcross) {
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
        setFixedWidth(5 * tileWidth + verticalScrollBar()->sizeHint().width() + 4);
    }
}

void PrintList::setEntries(std::vector<PrintEntry> entries) {
    model_->reset(std::move(entries));
    scrollToTop();
}

void PrintList::rewordEntries(std::vector<PrintEntry> entries) {
    if (entries.size() != model_->entries().size())
        return setEntries(std::move(entries));
    model_->reword(std::move(entries));
    viewport()->update();
}

const std::vector<PrintEntry>& PrintList::entries() const {
    return model_->entries();
}

void PrintList::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void PrintList::setCurrentEntry(int entry) {
    if (const QModelIndex index = model_->index(entry); index.isValid())
        setCurrentIndex(index);
}

void PrintList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid())
        emit currentEntryChanged(current.row());
}

void PrintList::paintEvent(QPaintEvent* event) {
    if (entries().empty())
        drawPlaceholder(*viewport(), placeholder_);
    else
        QListView::paintEvent(event);
}

void drawPlaceholder(QWidget& viewport, const QString& text) {
    QPainter painter(&viewport);
    painter.setPen(viewport.palette().placeholderText().color());
    painter.drawText(viewport.rect().adjusted(16, 16, -16, -16), Qt::AlignHCenter | Qt::TextWordWrap, text);
}

void drawThumbnail(QPainter& painter, const QRect& area, const QImage& image) {
    if (image.isNull())
        return;
    QRect place({}, image.size().scaled(area.size(), Qt::KeepAspectRatio));
    place.moveCenter(area.center());
    painter.drawImage(place, image.scaled(place.size() * painter.device()->devicePixelRatio(),
                                          Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace whorl
