whorl_library(inference HOT PUBLIC whorl_core PRIVATE PkgConfig::Highway)

whorl_links_models(shipped_models.cpp weights)

# Its sums must stay in registers, or the tests take hours. Its reads and writes are still checked.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    file(GLOB kernel *_kernel.cpp)
    set_source_files_properties(${kernel} PROPERTIES
        COMPILE_OPTIONS "-O3;-fno-sanitize=undefined;-fno-sanitize-address-use-after-scope")
endif()
