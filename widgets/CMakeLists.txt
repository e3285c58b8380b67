# Qt's network module is for tiles/ alone, which names it in its includes.
rackatlas_layer(widgets . PUBLIC exchange resources Qt6::Widgets Qt6::Charts Qt6::Svg Threads::Threads
                PRIVATE ${RACKATLAS_VTK_MODULES} $<LINK_ONLY:Qt6::Network>)
rackatlas_use_moc(widgets)
target_precompile_headers(widgets PRIVATE ${RACKATLAS_WINDOW_HEADERS})
