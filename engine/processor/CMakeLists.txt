whorl_library(processor PRIVATE OpenCV::core PkgConfig::Highway)
