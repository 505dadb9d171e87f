whorl_library(examination HOT PUBLIC whorl_core PRIVATE whorl_extraction OpenCV::imgproc)
