whorl_library(morphology HOT PUBLIC whorl_core PRIVATE OpenCV::imgproc)
