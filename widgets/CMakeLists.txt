rackatlas_layer(widgets . PUBLIC atlas resources Qt6::Widgets Qt6::Charts Qt6::Svg Threads::Threads)
set_target_properties(widgets PROPERTIES AUTOMOC ON)
target_precompile_headers(widgets PRIVATE ${RACKATLAS_STANDARD_HEADERS} ${RACKATLAS_QT_HEADERS})
