#include "app/gui/manual/manual_browser.h"

#include "app/gui/manual/manual_pages.h"
#include "app/gui/manual/page_style.h"

#include <QEvent>
#include <QTextBlock>

namespace whorl {

ManualBrowser::ManualBrowser() {
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(18);
    // Qt would keep a link as it is written, and lose the way back from another folder.
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const QUrl address = source().resolved(link); address.scheme() == source().scheme())
            setSource(address);
    });
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& address) {
        styleManualPage(*document(), palette());
        document()->setLayoutEnabled(true);
        scrollToAnchor(address.fragment());
    });
}

QStringList ManualBrowser::sections() const {
    QStringList headings;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() == 2)
            headings << block.text();
    return headings;
}

bool ManualBrowser::findNext(const QString& text) {
    QTextCursor found = document()->find(text, textCursor());
    if (found.isNull())
        found = document()->find(text);
    if (!found.isNull())
        setTextCursor(found);
    return !found.isNull();
}

QVariant ManualBrowser::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource) {
        // Laying a page out is most of the work, so that waits until it is styled.
        document()->setLayoutEnabled(false);
        return QTextBrowser::loadResource(type, name);
    }
    // Qt would scale it without smoothing.
    const QImage picture(manualFile(name));
    const int width = qRound(std::min(picture.width(), manualPictureWidth) * devicePixelRatioF());
    return picture.scaledToWidth(width, Qt::SmoothTransformation);
}

void ManualBrowser::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        styleManualPage(*document(), palette());
}

} // namespace whorl
