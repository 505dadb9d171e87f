whorl_tests(formats whorl_formats PkgConfig::Highway PkgConfig::ImageCodecs)
