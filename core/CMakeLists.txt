# The engine. Each layer may use those above it in this list, and none uses Qt.
rackatlas_layer(model model PRIVATE fmt::fmt)
rackatlas_layer(atlas atlas PUBLIC model PRIVATE ${GeographicLib_LIBRARIES} ZLIB::ZLIB)

target_precompile_headers(model PRIVATE ${RACKATLAS_STANDARD_HEADERS})
foreach(layer atlas)
    target_precompile_headers(${layer} PRIVATE ${RACKATLAS_STANDARD_HEADERS})
endforeach()
