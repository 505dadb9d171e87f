#include "app/gui/search/retrieval/retrieval_panel.h"

#include "app/gui/search/retrieval/reason_picture.h"
#include "engine/workflows/indexing/indexes.h"
#include "widgets/style/actions.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace whorl {

RetrievalPanel::RetrievalPanel(QAction* searchEverything)
    : penetration_(plainLabel()), why_(plainLabel()), picture_(new ReasonPicture) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->setSpacing(4);
    for (QLabel* label : {penetration_, why_})
        label->setFont(smallFont(font()));
    for (QWidget* part :
         std::initializer_list<QWidget*>{why_, picture_, penetration_, actionButton(searchEverything)})
        layout->addWidget(part);
    connect(&explaining_, &Task::failed, why_, &QLabel::setText);
    hide();
}

void RetrievalPanel::showResult(const SearchResult* result) {
    explaining_.abandon();
    why_->clear();
    picture_->setReason({});
    setVisible(result && result->search.retrieval.index != u"none");
    if (result)
        penetration_->setText(retrievalText(result->search));
}

void RetrievalPanel::explain(const SearchResult& result, const PrintMatch& match) {
    const std::optional<PrintOrigin> query = result.queryOrigin(match.queryPrint, match.mirrored);
    if (isHidden() || result.blind || !query || match.sample == 0 || !isFingerprint(match.position)) {
        explaining_.abandon();
        why_->clear();
        return picture_->setReason({});
    }
    explaining_.start(
        [path = result.casePath, index = result.search.retrieval.index, query, known = match.sample](
            const Job&) { return explainRetrieval(Case(path), index, printAt(*query), known); },
        [this](const std::optional<RetrievalReason>& reason) {
            why_->setText(reason ? reasonText(*reason) : tr("The case no longer has this index."));
            picture_->setReason(reason);
        });
}

} // namespace whorl
