whorl_tests(extraction whorl_extraction whorl_synthesis OpenCV::imgproc PkgConfig::Highway)
