#include "engine/workflows/cards/card_storing.h"

#include "engine/storage/cards/cards.h"
#include "engine/workflows/cards/cut_prints.h"
#include "engine/workflows/internal/file_enrolment.h"

namespace whorl {

std::vector<Sample> storeCard(Transaction& transaction, const ScanPage& scan, const PreparedCard& card,
                              const CardItem& item) {
    const QString reference = item.subject.trimmed();
    const std::optional<Subject> existing = findSubject(transaction.target(), reference);
    const SubjectId subject = existing ? existing->id : addSubjectAs(transaction, reference, item.standing);
    Card stored{.fileSha256 = scan.fileSha256, .page = scan.number, .taken = item.taken};
    addCard(transaction, stored, storeOriginal(transaction, *scan.original, scan.sha256));

    std::vector<Sample> added;
    MissingFingers missing;
    const MissingFingers before = missingFingers(transaction.target(), subject);
    for (const CardBlock& block : card.blocks) {
        if (block.print) {
            PreparedPrint print = *block.print;
            print.sample.generated = existing && existing->generated;
            added.push_back(storePrint(transaction, print, subject, *scan.original, stored));
            // A finger that could not be printed before has healed. An amputation may be later than this
            // card.
            if (before.contains(block.position) && before.at(block.position) == u"UP")
                missing.emplace(block.position, QString());
        } else if (item.missing.contains(block.position)) {
            missing.emplace(block.position, item.missing.at(block.position));
        }
    }
    SubjectDetails details = item.details;
    std::erase_if(details, [](const auto& detail) { return detail.second.isEmpty(); });
    amendSubject(transaction, subject, details, missing);
    return added;
}

} // namespace whorl
