whorl_tests(indexing whorl_indexing whorl_extraction whorl_synthesis OpenCV::imgproc PkgConfig::Highway)
