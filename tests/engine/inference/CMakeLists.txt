whorl_tests(inference whorl_inference PkgConfig::Highway)
