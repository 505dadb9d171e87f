#include "app/gui/examine/state/casework.h"

#include "app/gui/common/message_text.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/examination/investigation.h"

namespace whorl {

Casework::Casework(Workbench& workbench) : workbench_(workbench) {
    queue_.setMaxThreadCount(1);
    resting_.setSingleShot(true);
    resting_.setInterval(500);
    connect(&resting_, &QTimer::timeout, this, [this] { reload(); });
}

Casework::~Casework() {
    ++serial_;
    queue_.waitForDone();
}

const Mark* Casework::mark() const {
    const auto found = std::ranges::find(file().marks, mark_, [](const Mark& one) { return one.sample.id; });
    return found != file().marks.end() ? &*found : nullptr;
}

const Analysis& Casework::analysis() const {
    return workingAnalysis(*mark());
}

void Casework::choose(SampleId mark) {
    if (mark == mark_)
        return;
    emit settling();
    mark_ = mark;
    history_ = {};
    emit changed();
}

void Casework::enqueue(std::function<Step(Case&)> work, Step failed) {
    queue_.start([this, path = path_, era = era_, work = std::move(work), failed = std::move(failed)] {
        Step delivery = failed;
        QString problem;
        try {
            Case target(path);
            delivery = work(target);
        } catch (const std::exception& error) {
            problem = withoutFlags(messageOf(error));
        }
        QMetaObject::invokeMethod(this, [this, era, delivery, problem] {
            if (!problem.isEmpty())
                emit workbench_.problem(problem);
            if (era == era_ && delivery)
                delivery();
        });
    });
}

void Casework::reload(Step afterwards) {
    if (path_.isEmpty())
        return;
    resting_.stop();
    if (afterwards)
        afterLoading_.push_back(std::move(afterwards));
    enqueue([this, serial = ++serial_, reference = workbench_.investigation()](Case& source) -> Step {
        if (serial != serial_)
            return {};
        const auto state =
            std::make_shared<State>(State{openInvestigation(source, reference).value_or(InvestigationFile()),
                                          listInvestigations(source), labPractice(source)});
        return [this, serial, state] {
            if (serial == serial_)
                take(std::move(*state));
        };
    });
}

void Casework::take(State state) {
    const auto standing = [this] {
        return mark() ? std::optional(std::tuple(mark_, content(), frozen(), mark()->withheld))
                      : std::nullopt;
    };
    const auto before = standing();
    state_ = std::move(state);
    // By exhibit, as the table lists them.
    std::ranges::stable_sort(state_.file.marks, {},
                             [](const Mark& one) { return std::pair(one.exhibit == 0, one.exhibit); });
    loaded_ = true;
    if (!mark())
        mark_ = file().marks.empty() ? 0 : file().marks.front().sample.id;
    if (standing() != before)
        history_ = {};
    emit changed();
    for (const Step& step : std::exchange(afterLoading_, {}))
        step();
}

void Casework::forget() {
    emit settling();
    path_ = workbench_.casePath();
    ++era_;
    ++serial_;
    state_ = {};
    loaded_ = false;
    history_ = {};
    afterLoading_.clear();
    emit forgotten();
    emit changed();
}

void Casework::write(std::function<void(Case&)> work, Step succeeded) {
    ++serial_;
    resting_.start();
    enqueue(
        [work = std::move(work), succeeded = std::move(succeeded)](Case& target) {
            work(target);
            return succeeded;
        },
        [this] { reload(); });
}

void Casework::change(std::function<void(Case&)> work, Step afterwards) {
    write(std::move(work), [this, afterwards = std::move(afterwards)] { reload(afterwards); });
}

void Casework::store(const AnalysisContent& content) {
    const AnalysisContent before = std::exchange(const_cast<Analysis&>(analysis()).content, content);
    write([mark = mark_, content, before](Case& target) { saveAnalysis(target, mark, content, before); });
    emit changed();
}

void Casework::edit(const std::function<void(AnalysisContent&)>& change) {
    if (!mark())
        return;
    AnalysisContent edited = content();
    change(edited);
    if (edited == content())
        return;
    history_.remember(content());
    store(edited);
}

void Casework::travel(Travel way) {
    emit settling();
    if (mark() && history_.canTravel(way))
        store(history_.travel(way, content()));
}

void Casework::noteComparison(SampleId print, const std::vector<PointPair>& pairs, bool passedOver) {
    auto& held = const_cast<Mark&>(*mark());
    auto* own = const_cast<PrintComparison*>(ownComparison(held, print));
    if (!own)
        own = &held.comparisons.emplace_back();
    *own = {own->id, mark_, print, pairs, passedOver, {operatorName()}};
    if (workbench_.canWrite())
        write([mark = mark_, print, pairs, passedOver](Case& target) {
            saveComparison(target, mark, print, pairs, passedOver);
        });
    emit changed();
}

} // namespace whorl
