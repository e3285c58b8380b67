find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

rackatlas_layer(test_support support PUBLIC exchange Qt6::Test)
target_compile_definitions(test_support PRIVATE RACKATLAS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# rackatlas_tests(FOLDER target...): one executable for all the tests in FOLDER.
function(rackatlas_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(test_${folder} ${sources})
    rackatlas_use_moc(test_${folder})
    target_link_libraries(test_${folder} PRIVATE test_support ${ARGN})
    target_precompile_headers(test_${folder} PRIVATE ${RACKATLAS_RESULT_HEADERS} <QTest> <filesystem>)
    target_compile_options(test_${folder} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>) # they build twice as fast
    add_test(NAME ${folder} COMMAND test_${folder} -silent) # so that a failure is not lost among the passes
    # With gdb installed, Qt's dump of the stack after a crash can go on until the test's time is up.
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT QTEST_DISABLE_STACK_DUMP=1)
endfunction()

rackatlas_tests(app app)
target_precompile_headers(test_app PRIVATE <tests/app/planner.h>)
rackatlas_tests(core exchange rapidcheck GDAL::GDAL VTK::IOXML)
target_link_options(test_core PRIVATE LINKER:--wrap=fsync) # so that a test can make it fail
# These use namespaces whose Room and Facility would clash with those of the precompiled results.
file(GLOB apart CONFIGURE_DEPENDS core/airflow/*.cpp core/solver/*.cpp)
set_source_files_properties(${apart} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
rackatlas_tests(widgets widgets)
target_precompile_headers(test_widgets PRIVATE ${RACKATLAS_WINDOW_HEADERS})
# They share one display, where each would take the focus from the other.
set_tests_properties(app widgets PROPERTIES RESOURCE_LOCK display TIMEOUT 1500)

# Every build compiles these, so that they are linted. Only the sanitizers' builds link them.
add_library(fuzz_entry OBJECT fuzz/entry.cpp)
target_link_libraries(fuzz_entry PRIVATE model)
foreach(reader epw json project table)
    add_library(${reader}_fuzz OBJECT fuzz/${reader}_fuzz.cpp)
    target_link_libraries(${reader}_fuzz PUBLIC test_support)
    if(RACKATLAS_SANITIZER STREQUAL "address")
        add_executable(fuzz_${reader})
        target_link_libraries(fuzz_${reader} PRIVATE ${reader}_fuzz fuzz_entry -fsanitize=fuzzer)
    endif()
endforeach()
add_library(qt_handovers OBJECT sanitizers/qt_handovers.cpp)
target_link_libraries(qt_handovers PRIVATE Qt6::Core)
if(RACKATLAS_SANITIZER STREQUAL "thread")
    target_link_options(qt_handovers INTERFACE
        LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi,--wrap=_ZN11QThreadPool11waitForDoneEi
        LINKER:--wrap=_ZN11QThreadPoolD1Ev
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
    target_link_libraries(test_app PRIVATE qt_handovers)
endif()
if(RACKATLAS_SANITIZER)
    set_tests_properties(app core widgets PROPERTIES TIMEOUT 7200)
endif()

add_test(NAME cli COMMAND Python3::Interpreter -B -m tests.cli.command_line_test
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME workbook COMMAND Python3::Interpreter -B -m tests.cli.workbook_test
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME import COMMAND Python3::Interpreter -B -m tests.cli.import_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME shipping COMMAND Python3::Interpreter -B -m tests.cli.shipping_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(cli import shipping workbook PROPERTIES ENVIRONMENT RACKATLAS=$<TARGET_FILE:rackatlas>)
add_test(NAME translations COMMAND Python3::Interpreter -B tools/translations.py check
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME layers COMMAND Python3::Interpreter -B tools/layers.py WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME tools COMMAND Python3::Interpreter -B -m unittest discover -s tests/tools -p *_test.py
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
