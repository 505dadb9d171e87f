#pragma once

#include "engine/formats/ansi_nist/envelope.h"
#include "engine/formats/ansi_nist/outgoing.h"
#include "tests/engine/formats/minutiae/example_features.h"

// Small generated transactions, for the tests and as the fuzzer's seeds.
namespace whorl::test {

inline GreyImage exampleStripes(int width, int height) {
    GreyImage image(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image(x, y) = static_cast<std::uint8_t>(128 + 100 * std::sin(0.6 * x + 0.3 * y));
    return image;
}

/// Fields as documentation shows them: "," between items and ";" between subfields.
inline ansi_nist::Record exampleRecord(int type, const std::vector<std::pair<int, QByteArray>>& fields,
                                       std::optional<Bytes> data = {}) {
    ansi_nist::Record record{type, {}, std::move(data)};
    for (auto [number, value] : fields)
        record.fields.push_back({number, value.replace(',', '\x1f').replace(';', '\x1e')});
    return record;
}

inline ansi_nist::Transaction exampleTransaction(std::vector<ansi_nist::Record> records,
                                                 std::vector<ansi_nist::Field> details = {}) {
    const QDateTime time(QDate(2024, 2, 29), QTime(12, 0), Qt::UTC);
    return ansi_nist::enclose({{"CAR", "XX0000001", "XX0000002"}, "1", time, true}, std::move(details),
                              std::move(records));
}

/// One record of every layout, with every kind of minutiae block.
inline ansi_nist::Transaction exampleOfEveryLayout() {
    const Bytes pixels(12, 0x1d);
    Bytes userDefined = {6, 8, 255, 255, 255, 255, 255, 0, 0, 4, 0, 3, 0};
    userDefined.resize(userDefined.size() + pixels.size());
    ansi_nist::OutgoingSample print;
    print.designation = 10;
    ansi_nist::OutgoingSample mark;
    mark.designation = 11;
    mark.mark = true;
    mark.impression = 4;
    const QByteArray finger = "2;255;255;255;255;255";
    return exampleTransaction(
        {exampleRecord(3, {{2, "1"}, {3, "3"}, {4, finger}, {5, "1"}, {6, "4"}, {7, "3"}, {8, "0"}}, pixels),
         exampleRecord(
             4, {{2, "2"}, {3, "3"}, {4, "2;3;255;255;255;255"}, {5, "0"}, {6, "4"}, {7, "3"}, {8, "0"}},
             pixels),
         exampleRecord(6, {{2, "3"}, {3, "3"}, {4, finger}, {5, "0"}, {6, "32"}, {7, "3"}, {8, "0"}}, pixels),
         exampleRecord(7, {{2, "4"}}, userDefined),
         exampleRecord(8, {{2, "5"}, {3, "0"}, {4, "0"}, {5, "0"}, {6, "32"}, {7, "3"}}, pixels),
         exampleRecord(9, {{2, "08"},
                           {3, "3"},
                           {6, "7"},
                           {7, "T,LS"},
                           {8, "02540254"},
                           {10, "1"},
                           {12, "1,05080254090,2,A"}}),
         exampleRecord(
             9, {{2, "09"}, {3, "3"}, {14, "7"}, {15, "1"}, {21, "02540254,90"}, {23, "1,05080254090,0,B"}}),
         ansi_nist::minutiaeRecord(print, exampleFeatures(1, 2)),
         ansi_nist::minutiaeRecord(mark, exampleFeatures(2, 2)),
         exampleRecord(14,
                       {{2, "06"},
                        {3, "1"},
                        {6, "3"},
                        {7, "2"},
                        {8, "2"},
                        {9, "394"},
                        {10, "394"},
                        {11, "NONE"},
                        {12, "16"},
                        {13, "14"},
                        {18, "9,XX"}},
                       pixels),
         exampleRecord(17, {{2, "07"}, {3, "2"}, {6, "2"}, {7, "2"}, {8, "0"}, {11, "NONE"}, {12, "24"}},
                       pixels),
         exampleRecord(77, {{2, "12"}, {5000, "a,b;c"}}, Bytes{0x1c, 0, 0x1d})},
        exampleRecord(2, {{18, "S-0001"}, {84, "03,UP"}}).fields);
}

} // namespace whorl::test
