#include "engine/formats/ansi_nist/contents.h"
#include "tests/engine/formats/ansi_nist/example_transactions.h"
#include "tests/fuzz/seeds.h"
#include "tests/support/error_of.h"

using namespace whorl;
using namespace whorl::ansi_nist;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const Transaction everything = test::exampleOfEveryLayout();
    std::vector<Bytes> seeds{writeTransaction(everything)};
    for (const Record& record : std::span(everything.records).subspan(2))
        seeds.push_back(writeTransaction(test::exampleTransaction({record})));
    return test::writeSeeds({*arguments, static_cast<std::size_t>(*count)}, seeds);
}

/// Most blind changes only spoil a length. So half the time, one field changes and the lengths follow.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    Bytes file;
    if (random() % 2 == 0)
        test::errorOf([&] {
            Transaction transaction = readTransaction({data, size});
            std::vector<Field>& fields = transaction.records[random() % transaction.records.size()].fields;
            if (fields.empty())
                return;
            QByteArray& value = fields[random() % fields.size()].value;
            const std::size_t length = value.size();
            value.append(16, '0');
            value.resize(
                LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(value.data()), length, value.size()));
            file = writeTransaction(transaction);
        });
    if (file.empty() || file.size() > maxSize)
        return LLVMFuzzerMutate(data, size, maxSize);
    return std::ranges::copy(file, data).out - data;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Transaction transaction;
    if (!test::errorOf([&] { transaction = readTransaction({data, size}); }).isEmpty())
        return 0;
    const Transaction again = readTransaction(writeTransaction(transaction));
    if (!std::ranges::equal(std::span(transaction.records).subspan(1), std::span(again.records).subspan(1)))
        std::abort();

    samplesOf(transaction);
    missingFingersOf(transaction);
    descriptiveFieldsOf(transaction);
    for (int index = 0; index < std::ssize(transaction.records); ++index)
        test::errorOf([&] {
            if (transaction.records[index].type == 9)
                recordMinutiae(transaction, index);
            // The codecs have fuzzers of their own.
            else if (hasImage(transaction, index) && embeddedImage(transaction, index).options.rawSize)
                recordImage(transaction, index);
        });
    return 0;
}
