whorl_library(evaluation HOT PUBLIC whorl_core PRIVATE OpenCV::imgproc)
