whorl_tests(matching whorl_matching whorl_inference whorl_extraction whorl_synthesis OpenCV::imgproc PkgConfig::Highway TBB::tbb)
