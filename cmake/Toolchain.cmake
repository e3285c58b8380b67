# Language level, warnings, and the tools that keep builds short.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${RACKATLAS_WERROR}>:/WX>)
else()
    set(CMAKE_CXX_FLAGS_RELEASE "-O2")
    # Designated initialisers leave members out on purpose. Contraction is off so that figures match across CPUs.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffp-contract=off
                        $<$<BOOL:${RACKATLAS_WERROR}>:-Werror>)
    # GCC 12 sees faults that are not there in std::string's operator+ and in moves of std::variant.
    add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wshadow=local;-Wno-restrict;-Wno-maybe-uninitialized>")
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()

# Told that the language is C++20, Qt 6.4's moc reads libstdc++'s <concepts> and fails on it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
