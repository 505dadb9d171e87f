whorl_library(synthesis HOT PUBLIC whorl_core PRIVATE OpenCV::imgproc)
