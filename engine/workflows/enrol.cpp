#include "engine/workflows/enrol.h"

#include "engine/workflows/cards/likeness.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/internal/file_enrolment.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/preparation.h"
#include "engine/workflows/internal/text.h"

#include <QFileInfo>

#include <mutex>

namespace whorl {
namespace {

class Enrolment {
public:
    Enrolment(Case& target, std::span<const EnrolItem> items, const EnrolOptions& options, const Job& job,
              const EnrolHandler& handler)
        : target_(target), items_(items), options_(options), job_(job), handler_(handler) {}

    void run() {
        std::int64_t largest = 0;
        for (const EnrolItem& item : items_) {
            largest = std::max<std::int64_t>(largest, QFileInfo(item.source.path).size());
            ++filesOf_[item.subject.trimmed()];
        }
        CommitBatch<ReadyFile> batch([this](const std::vector<ReadyFile>& files) { commit(files); });
        const auto work = [&](std::size_t index) -> Delivery {
            return [&batch, ready = prepare(index)] { batch.add(ready, ready.bytes->size()); };
        };
        batch.flushAfter([&] { runInOrder(items_.size(), job_, work, largest); });
    }

private:
    struct ReadyFile {
        std::size_t item = 0;
        std::shared_ptr<const Bytes> bytes;
        std::shared_ptr<const PreparedFile> prepared;
    };

    ReadyFile prepare(std::size_t index) {
        const EnrolItem& item = items_[index];
        const auto bytes = std::make_shared<Bytes>();
        try {
            *bytes = readPrintFile(item.source.path, target_.path());
        } catch (const Error& error) {
            const PreparedFile unread{.source = item.source, .problem = messageOf(error)};
            return {index, bytes, std::make_shared<PreparedFile>(unread)};
        }
        const Sha256 hash = sha256(*bytes);
        if (item.prepared && item.prepared->sha256 == hash && item.prepared->source == item.source)
            return {index, bytes, item.prepared};
        return {index, bytes,
                std::make_shared<PreparedFile>(
                    prepareContent(*bytes, hash, item.source, job_, 0, enrolledParts(item, hash)))};
    }

    /// Only saves work when a batch is run again, so it is not worth waiting for the writer.
    std::vector<int> enrolledParts(const EnrolItem& item, const Sha256& hash) {
        std::vector<int> parts;
        if (const std::unique_lock lock(caseLock_, std::try_to_lock); lock)
            for (const Sample& sample : samplesFromFile(target_, item.subject.trimmed(), hash))
                parts.push_back(sample.part);
        return parts;
    }

    /// Under a mistyped ID, the prints that are too poor to compare must not get in while the clear ones are
    /// held.
    void judgeTogether(const std::vector<ReadyFile>& files) {
        std::map<QString, std::vector<const PreparedPrint*>> prints;
        for (const ReadyFile& file : files)
            if (const QString subject = items_[file.item].subject.trimmed(); filesOf_.at(subject) > 1)
                std::ranges::copy(usablePrints(*file.prepared), std::back_inserter(prints[subject]));
        for (const auto& [reference, given] : prints)
            if (const auto subject = findSubject(target_, reference);
                subject && likeness_[reference] == Likeness::Unknown)
                likeness_[reference] = likenessTo(target_, subject->id, given);
            else if (!subject)
                likeness_[reference] = Likeness::Same;
    }

    void commit(const std::vector<ReadyFile>& files) {
        std::vector<EnrolOutcome> outcomes;
        const std::lock_guard lock(caseLock_);
        Transaction transaction(target_);
        judgeTogether(files);
        for (const ReadyFile& file : files) {
            const EnrolItem& item = items_[file.item];
            const auto judged = likeness_.find(item.subject.trimmed());
            outcomes.push_back(
                enrolPreparedFile(transaction, item, *file.prepared, *file.bytes, options_,
                                  judged != likeness_.end() && judged->second == Likeness::Different));
            outcomes.back().item = file.item;
        }
        transaction.commit();
        if (handler_)
            std::ranges::for_each(outcomes, handler_);
    }

    Case& target_;
    std::span<const EnrolItem> items_;
    const EnrolOptions& options_;
    const Job& job_;
    const EnrolHandler& handler_;
    std::mutex caseLock_;
    /// By subject ID.
    std::map<QString, int> filesOf_;
    std::map<QString, Likeness> likeness_;
};

} // namespace

void enrol(Case& target, std::span<const EnrolItem> items, const EnrolOptions& options, const Job& job,
           const EnrolHandler& handler) {
    target.requireWritable();
    Enrolment(target, items, options, job, handler).run();
    updateIndexes(target, job);
}

} // namespace whorl
