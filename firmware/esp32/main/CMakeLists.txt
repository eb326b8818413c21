set(core "${CMAKE_CURRENT_LIST_DIR}/../../core")
set(generated "${SPRITELET_GENERATED}")

# ESP-IDF first reads this file only to learn what it requires, without the project's settings.
if(NOT CMAKE_BUILD_EARLY_EXPANSION)
  file(GLOB sources CONFIGURE_DEPENDS *.c "${core}/*.c" "${core}/input/*.c" "${core}/wasm/*.c")
  list(APPEND sources "${generated}/renderer.c" "${generated}/mixer.c")
  if(SPRITELET_VARIANT MATCHES "native")
    list(APPEND sources "${core}/engine/native.c" "${generated}/game.c")
  else()
    list(APPEND sources "${core}/engine/wamr.c")
  endif()
  if(SPRITELET_VARIANT MATCHES "wifi")
    list(APPEND sources network/wifi.c)
  else()
    list(APPEND sources network/offline.c)
  endif()
endif()

idf_component_register(SRCS ${sources}
                       PRIV_INCLUDE_DIRS . "${core}" "${core}/wasm" "${generated}"
                       LDFRAGMENTS hot-code.lf)

# A fused multiply and add rounds once, so a game would compute other numbers than elsewhere.
target_compile_options(${COMPONENT_LIB} PRIVATE -ffp-contract=off)

foreach(word ${SPRITELET_WORDS})
  string(TOUPPER "SPRITELET_${word}" macro)
  target_compile_definitions(${COMPONENT_LIB} PRIVATE ${macro})
endforeach()
