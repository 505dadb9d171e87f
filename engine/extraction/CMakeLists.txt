whorl_library(extraction HOT PUBLIC whorl_core PRIVATE whorl_inference OpenCV::imgproc PkgConfig::Highway TBB::tbb)
