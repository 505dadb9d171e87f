# Each <x>_fuzz.cpp defines LLVMFuzzerTestOneInput, and the fuzz preset builds it as bin/<x>_fuzz.
option(WHORL_FUZZ "Link the libFuzzer targets (needs Clang)" OFF)

file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
add_custom_target(fuzzers)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    if(WHORL_FUZZ)
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        # Compiled all the same, so that the compiler's warnings and the linter reach it.
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} PRIVATE whorl_formats)
    add_dependencies(fuzzers ${name})
endforeach()
