# Builds for ./dev sanitize and ./dev fuzz, with Clang. Only the engine is optimised, since the rest mostly calls Qt.
set(RACKATLAS_SANITIZER "" CACHE STRING "address (with undefined behaviour and the fuzzers), thread, or empty")

if(RACKATLAS_SANITIZER STREQUAL "address")
    # Qt's own headers cast objects that are being destroyed, which the check of dynamic types would refuse.
    set(RACKATLAS_SANITIZER_FLAGS -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
elseif(RACKATLAS_SANITIZER STREQUAL "thread")
    set(RACKATLAS_SANITIZER_FLAGS -fsanitize=thread)
elseif(RACKATLAS_SANITIZER)
    message(FATAL_ERROR "RACKATLAS_SANITIZER must be address, thread or empty")
endif()

if(RACKATLAS_SANITIZER)
    add_compile_options(${RACKATLAS_SANITIZER_FLAGS} -gline-tables-only)
    add_link_options(${RACKATLAS_SANITIZER_FLAGS})
endif()
