#include "app/gui/start/start_view.h"

#include "app/gui/start/case_opener.h"
#include "widgets/style/actions.h"
#include "widgets/style/icons.h"
#include "widgets/style/labels.h"

#include <QDir>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace whorl {
namespace {

QLayout* startMasthead() {
    QLabel* name = plainLabel(QStringLiteral("Whorl"));
    QFont large = name->font();
    large.setPointSizeF(2.1 * large.pointSizeF());
    name->setFont(large);
    auto* masthead = new QGridLayout;
    masthead->setHorizontalSpacing(16);
    masthead->setVerticalSpacing(0);
    masthead->addWidget(new IconLabel(themedIcon("whorl"), 60), 0, 0, 2, 1);
    masthead->addWidget(name, 0, 1);
    masthead->addWidget(
        plainLabel(StartView::tr("Enrol prints, search them, and inspect the candidates."), LabelTone::Quiet),
        1, 1);
    return masthead;
}

} // namespace

StartView::StartView(Workbench& workbench, CaseOpener& cases) : View(workbench), recent_(new QListWidget) {
    auto* choices = new QGridLayout;
    choices->setSpacing(12);
    choices->setColumnStretch(1, 1);
    int row = 0;
    for (const auto& [action, purpose] :
         {std::pair(cases.newAction(), tr("One file holds the prints, the searches and their history.")),
          std::pair(cases.openAction(), tr("Or drop a .whorl file on this window.")),
          std::pair(cases.demoAction(), tr("Generated prints and marks to try things on."))}) {
        QPushButton* button = actionButton(action, row == 0);
        button->setMinimumSize(170, 32);
        choices->addWidget(button, row, 0);
        choices->addWidget(plainLabel(purpose, LabelTone::Quiet), row++, 1);
        if (!focusProxy())
            setFocusProxy(button);
    }

    QLabel* heading = plainLabel(tr("Recent cases"), LabelTone::Heading);
    heading->setContentsMargins(0, 0, 0, 8);
    recent_->setAccessibleName(heading->text());
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    recent_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    recentSection_ = makeColumn({heading, recent_});

    auto* page = new QWidget;
    page->setMaximumWidth(640);
    auto* column = new QVBoxLayout(page);
    column->setSpacing(30);
    column->addStretch(2);
    column->addLayout(startMasthead());
    column->addLayout(choices);
    column->addWidget(recentSection_);
    column->addStretch(3);
    (new QHBoxLayout(this))->addWidget(page);

    connect(recent_, &QListWidget::itemActivated, this,
            [&cases](const QListWidgetItem* item) { cases.open(item->data(Qt::UserRole).toString()); });
    connect(&cases, &CaseOpener::recentCasesChanged, this, &StartView::listRecentCases);
    listRecentCases();
}

void StartView::listRecentCases() {
    recent_->clear();
    for (const QString& path : CaseOpener::recentCases()) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(
            themedIcon("file"), tr("%1   in %2").arg(file.fileName(), QDir::toNativeSeparators(file.path())),
            recent_);
        item->setData(Qt::UserRole, path);
        item->setSizeHint({0, fontMetrics().height() + 12});
    }
    recentSection_->setVisible(recent_->count() > 0);
}

} // namespace whorl
