rackatlas_layer(widgets . PUBLIC exchange resources Qt6::Widgets Qt6::Charts Qt6::Svg Threads::Threads)
get_target_property(sources widgets SOURCES)
set_target_properties(widgets PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
target_precompile_headers(widgets PRIVATE ${RACKATLAS_STANDARD_HEADERS} ${RACKATLAS_QT_HEADERS})
