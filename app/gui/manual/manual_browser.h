#pragma once

#include <QTextBrowser>

namespace whorl {

/// Shows one page of the manual, and follows its links.
class ManualBrowser : public QTextBrowser {
    Q_OBJECT
public:
    ManualBrowser();

    /// The headings beneath the page's title.
    QStringList sections() const;
    /// Selects the next place that has the text, going round at the end. False if the page has none.
    bool findNext(const QString& text);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;
};

} // namespace whorl
