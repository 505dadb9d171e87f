whorl_tests(iris whorl_iris whorl_synthesis OpenCV::imgproc PkgConfig::Highway)
