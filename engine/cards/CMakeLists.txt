whorl_library(cards HOT PUBLIC whorl_core PRIVATE whorl_extraction OpenCV::imgproc)
