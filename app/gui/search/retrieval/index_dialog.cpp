#include "app/gui/search/retrieval/index_dialog.h"

#include "app/gui/common/workbench.h"
#include "engine/workflows/indexing/indexes.h"
#include "widgets/style/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>

namespace whorl {
namespace {

QSpinBox* indexSpinBox(int least, int most) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    return box;
}

QWidget* formPage(std::initializer_list<std::pair<QString, QWidget*>> rows) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    for (const auto& [label, field] : rows)
        form->addRow(label, field);
    return page;
}

} // namespace

IndexDialog::IndexDialog(Workbench& workbench, QWidget* parent)
    : QDialog(parent),
      workbench_(workbench),
      method_(new QComboBox),
      references_(indexSpinBox(1, IndexSettings::mostReferences)),
      base_(indexSpinBox(2, ReferenceCoder::largestBase)),
      choice_(new QComboBox),
      radius_(indexSpinBox(-1, IndexSettings::mostReferences)),
      tables_(indexSpinBox(1, IndexSettings::mostTables)),
      hashes_(indexSpinBox(1, IndexSettings::mostHashes)),
      width_(new QDoubleSpinBox),
      whiten_(new QCheckBox(tr("W&hiten the features first"))),
      state_(plainLabel()) {
    setWindowTitle(tr("Build an index"));
    workbench.watch(changing_, tr("Building the index"));
    method_->setAccessibleName(tr("Index to build"));
    method_->addItems({tr("The default index"), tr("Reference codes"), tr("Hashing")});
    auto* pages = new QStackedWidget;
    pages->addWidget(
        plainLabel(tr("It has no settings, and a large case builds it by itself."), LabelTone::Quiet));
    pages->addWidget(makeCodesPage());
    pages->addWidget(makeHashingPage());
    state_->setMinimumSize(400, 4 * fontMetrics().lineSpacing());
    state_->setAlignment(Qt::AlignTop);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* build = buttons->addButton(tr("Build"), QDialogButtonBox::ActionRole);
    QPushButton* remove = buttons->addButton(tr("Remove"), QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{method_, pages, state_, buttons})
        layout->addWidget(part);
    build->setDefault(true);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(method_, &QComboBox::currentIndexChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(method_, &QComboBox::currentIndexChanged, this, &IndexDialog::showStored);
    connect(build, &QPushButton::clicked, this, [this] {
        change([wanted = settings()](const QString& casePath, const Job& job) {
            Case target(casePath);
            return indexSummaryLines(buildIndex(target, wanted, job)).join(u'\n');
        });
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        change([method = settings().method](const QString& casePath, const Job&) {
            Case target(casePath);
            removeIndex(target, method);
            return tr("Removed. A search that needs it builds it again.");
        });
    });
    for (Task* task : {&reading_, &changing_})
        connect(task, &Task::failed, state_, &QLabel::setText);
    connect(&changing_, &Task::finished, &workbench, &Workbench::caseChanged);
    method_->setCurrentIndex(1);
}

QWidget* IndexDialog::makeCodesPage() {
    choice_->addItems({tr("Variance of their scores"), tr("Convex hull")});
    radius_->setSpecialValueText(tr("Half the gallery"));
    return formPage({{tr("&References (n):"), references_},
                     {tr("&Levels of a score (b):"), base_},
                     {tr("&Picked by:"), choice_},
                     {tr("Retrieve within &distance (t):"), radius_}});
}

QWidget* IndexDialog::makeHashingPage() {
    width_->setRange(0.1, 20);
    width_->setSingleStep(0.25);
    return formPage({{tr("&Tables:"), tables_},
                     {tr("Hashes in a &key:"), hashes_},
                     {tr("&Width of a step (w):"), width_},
                     {QString(), whiten_}});
}

IndexSettings IndexDialog::settings() const {
    return {indexMethods.at(method_->currentIndex()),
            references_->value(),
            base_->value(),
            static_cast<ReferenceChoice>(choice_->currentIndex()),
            radius_->value() < 0 ? std::nullopt : std::optional(radius_->value()),
            tables_->value(),
            hashes_->value(),
            static_cast<float>(width_->value()),
            whiten_->isChecked()};
}

void IndexDialog::showStored() {
    const auto fill = [this](const IndexSettings& shown) {
        references_->setValue(shown.references);
        base_->setValue(shown.base);
        choice_->setCurrentIndex(static_cast<int>(shown.choice));
        radius_->setValue(shown.radius.value_or(-1));
        tables_->setValue(shown.tables);
        hashes_->setValue(shown.hashes);
        width_->setValue(shown.width);
        whiten_->setChecked(shown.whiten);
    };
    fill({});
    reading_.start([path = workbench_.casePath()](const Job&) { return listIndexes(Case(path)); },
                   [this, fill](const std::vector<IndexSettings>& stored) {
                       const auto own = std::ranges::find(stored, settings().method, &IndexSettings::method);
                       if (own != stored.end())
                           fill(*own);
                       state_->setText(own != stored.end()
                                           ? tr("In the case: %1").arg(indexSettingsText(*own))
                                           : tr("The case does not have this index yet."));
                   });
}

void IndexDialog::change(const std::function<QString(const QString&, const Job&)>& work) {
    reading_.abandon();
    state_->setText(tr("Working… Close stops it."));
    changing_.start([work, path = workbench_.casePath()](const Job& job) { return work(path, job); },
                    [this](const QString& outcome) { state_->setText(outcome); });
}

} // namespace whorl
