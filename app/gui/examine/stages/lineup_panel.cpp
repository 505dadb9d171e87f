#include "app/gui/examine/stages/lineup_panel.h"

#include "app/gui/common/sample_list.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/examination/evaluation.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QComboBox>

namespace whorl {
namespace {

struct LoadedLineup {
    std::vector<LineupEntry> entries;
    QString summary;
};

LoadedLineup loadLineup(const Case& source, LineupPanel::Source wanted, bool blind) {
    if (wanted.search == 0)
        return {lineupOfPerson(source, wanted.person), {}};
    const SavedSearch search = loadSearch(source, wanted.search);
    return {lineupOfSearch(search, blind),
            LineupPanel::tr("Compared %L1 of %L2 prints.").arg(search.compared).arg(search.gallerySize) +
                u' ' +
                (blind ? LineupPanel::tr("Shuffled, without scores.")
                       : LineupPanel::tr("A score is not a probability.")) +
                u' ' + LineupPanel::tr("Someone who is not listed is not excluded.")};
}

PrintEntry listEntryOf(const LineupEntry& entry, const Mark& mark, bool candidate) {
    const QString dot = QStringLiteral(" · ");
    const QString person = entry.reference.isEmpty() ? LineupPanel::tr("(removed)") : entry.reference;
    const PrintComparison* own = ownComparison(mark, entry.print);
    const Conclusion* conclusion = mark.withheld ? nullptr : conclusionOn(mark, entry.subject);
    QStringList about, flags;
    if (candidate && entry.position != Position::Unknown)
        about << positionName(entry.position);
    if (own)
        about << (own->passedOver      ? LineupPanel::tr("No match")
                  : own->pairs.empty() ? LineupPanel::tr("Seen")
                                       : LineupPanel::tr("Pairs: %1").arg(own->pairs.size()));
    if (conclusion && (candidate || conclusion->print == entry.print))
        flags << conclusion->wording;
    if (entry.notable)
        flags << LineupPanel::tr("★ Notable");
    if (entry.mirrored)
        flags << LineupPanel::tr("Mirrored");
    return {entry.print,
            !candidate       ? positionName(entry.position)
            : entry.rank > 0 ? QString::number(entry.rank) + ".  " + person
                             : person,
            about.join(dot), entry.rank > 0 ? QLocale().toString(entry.score, 'f', 2) : QString(),
            flags.join(dot)};
}

} // namespace

LineupPanel::LineupPanel(Casework& casework)
    : casework_(casework),
      sources_(new QComboBox),
      list_(new SampleList(casework.workbench(), PrintList::Look::Rows, tr("Known prints"))),
      summary_(plainLabel({}, LabelTone::Quiet)) {
    casework.workbench().watch(loading_);
    sources_->setAccessibleName(tr("Compare with"));
    sources_->setPlaceholderText(tr("Nobody to compare with yet"));
    sources_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    summary_->setFont(smallFont(font()));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(sources_);
    layout->addWidget(list_, 1);
    layout->addWidget(summary_);
    setFocusProxy(list_);
    connect(sources_, &QComboBox::activated, this, [this](int index) { choose(listed_[index]); });
    connect(list_, &PrintList::currentEntryChanged, this, &LineupPanel::currentChanged);
}

void LineupPanel::forget() {
    loading_.abandon();
    mark_ = 0;
    source_ = {};
    entries_.clear();
    list_->setEntries({});
    sources_->clear();
    summary_->clear();
}

void LineupPanel::present() {
    const Mark& mark = *casework_.mark();
    const bool otherPractice = blind_ != casework_.practice().blindLists;
    blind_ = casework_.practice().blindLists;
    if (mark.sample.id != mark_ || otherPractice)
        forget();
    mark_ = mark.sample.id;
    listSources();
    if (source_ == Source() && !listed_.empty()) {
        const auto first = std::ranges::find_if(mark.conclusions, [&](const Conclusion& conclusion) {
            return !conclusion.superseded && (conclusion.awaits != VerificationKind::None ||
                                              conclusion.decision == Decision::Identification);
        });
        if (first != mark.conclusions.end())
            choose({first->subject});
        else if (!chooseNextPerson())
            choose(listed_.back());
    }
    listEntries();
}

void LineupPanel::listSources() {
    const Mark& mark = *casework_.mark();
    std::vector<Source> sources;
    QStringList names;
    const auto add = [&](Source source, const QString& name) {
        if (std::ranges::count(sources, source) == 0) {
            sources.push_back(source);
            names << name;
        }
    };
    if (!mark.withheld)
        for (const NamedPerson& person : casework_.file().people)
            add({person.subject.id}, person.subject.reference + " · " + roleName(person));
    for (const Conclusion& conclusion : mark.conclusions)
        if (!conclusion.subjectReference.isEmpty())
            add({conclusion.subject}, conclusion.subjectReference);
    if (source_.person != 0)
        add(source_, entries_.empty() ? QString() : entries_.front().reference);
    for (const MarkSearch& search : mark.searches)
        add({0, search.search},
            tr("Search %1 · %2").arg(QString::number(search.search), featureSourceName(search.features)));
    listed_ = std::move(sources);
    QStringList shown;
    for (int index = 0; index < sources_->count(); ++index)
        shown << sources_->itemText(index);
    if (shown != names) {
        sources_->clear();
        sources_->addItems(names);
    }
    if (!sources_->view()->isVisible())
        sources_->setCurrentIndex(static_cast<int>(std::ranges::find(listed_, source_) - listed_.begin()));
}

void LineupPanel::listEntries() {
    std::vector<PrintEntry> shown;
    shown.reserve(entries_.size());
    for (const LineupEntry& one : entries_)
        shown.push_back(listEntryOf(one, *casework_.mark(), source_.search != 0));
    list_->rewordEntries(std::move(shown));
    list_->setPlaceholder(loading_.running()    ? QString()
                          : source_.search != 0 ? tr("No candidates.")
                          : source_.person != 0 ? tr("This person has no prints on file.")
                                                : QString());
}

bool LineupPanel::chooseNextPerson() {
    const Mark& mark = *casework_.mark();
    for (const Source& source : listed_) {
        const Conclusion* conclusion = conclusionOn(mark, source.person);
        if (source.person != 0 && source != source_ && (!conclusion || mark.withheld)) {
            choose(Source(source));
            return true;
        }
    }
    return false;
}

void LineupPanel::choose(Source source, SampleId print) {
    source_ = source;
    entries_.clear();
    list_->setEntries({});
    summary_->hide();
    loading_.start([path = casework_.workbench().casePath(), source,
                    blind = blind_](const Job&) { return loadLineup(Case(path), source, blind); },
                   [this, print](LoadedLineup loaded) {
                       if (!casework_.mark() || casework_.mark()->sample.id != mark_)
                           return forget();
                       entries_ = std::move(loaded.entries);
                       summary_->setText(loaded.summary);
                       summary_->setVisible(!loaded.summary.isEmpty());
                       listSources();
                       listEntries();
                       list_->setCurrentEntry(startingEntry(print));
                       emit currentChanged();
                   });
    emit currentChanged();
}

int LineupPanel::startingEntry(SampleId print) const {
    const Mark& mark = *casework_.mark();
    if (const Conclusion* conclusion = conclusionOn(mark, source_.person); conclusion && print == 0)
        print = conclusion->print;
    auto start = print != 0 ? std::ranges::find(entries_, print, &LineupEntry::print) : entries_.end();
    if (start == entries_.end())
        start = std::ranges::find_if(entries_, [&](const LineupEntry& one) {
            const PrintComparison* own = ownComparison(mark, one.print);
            return !own || !own->passedOver;
        });
    return start != entries_.end() ? static_cast<int>(start - entries_.begin()) : 0;
}

const LineupEntry* LineupPanel::entry(int offset) const {
    const int index = list_->currentEntry() + offset;
    return list_->currentEntry() >= 0 && index >= 0 && index < std::ssize(entries_) ? &entries_[index]
                                                                                    : nullptr;
}

void LineupPanel::step(int by) {
    list_->setCurrentEntry(list_->currentEntry() + by);
}

} // namespace whorl
