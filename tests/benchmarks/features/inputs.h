#pragma once

#include <QTemporaryDir>

// Generated inputs. At scale 1 a folder holds the following, and at scale 10 ten times as many or as large.
//
//   case.whorl          1,000 distractors; P1 and P2 with ten rolled prints each; 5 irises; 300 changes of
//   details;
//                       M1, the photograph, in the investigation "scene"; M2, frozen; 3 identified marks from
//                       M3 on; and 3 unsolved ones in the investigation "unsolved"
//   person.whorl, .an2  P1 alone, with 5 prints
//   gallery.csv, prints/, eyes.csv    what the case holds
//   probes.csv, eye-probes.csv        5 other prints, and 2 other photographs of eyes
//   cards.csv           1 scanned card
//   study/              1 flat print
//   print.png, known.png              400 × 500 pixels at 500 ppi; the large ones show ten times the ridges
//   photograph.jpg      marks in colour, 1100 × 1100 pixels at 1000 ppi
//   probe.png, mark.png, eye.png      P1's, at either scale
namespace whorl::bench {

inline constexpr int largeScale = 10;

/// Does nothing if the folder has them.
void makeInputs(const QString& folder, int seed, int scale);

/// A scratch folder with the inputs, whose cases may be changed.
class WorkFolder : public QTemporaryDir {
public:
    explicit WorkFolder(const QString& inputs);
};

} // namespace whorl::bench
