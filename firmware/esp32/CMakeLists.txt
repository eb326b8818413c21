# The Spritelet firmware for ESP-IDF 5.5. docs/esp32.md explains the two settings.
cmake_minimum_required(VERSION 3.16)

set(SPRITELET_VARIANT "fast" CACHE STRING "fast, classic or native; then -wifi; then -psram or -octal")
set(SPRITELET_GENERATED "${CMAKE_CURRENT_LIST_DIR}/../generated" CACHE PATH "The generated C files")

if(NOT SPRITELET_VARIANT MATCHES "^(fast|classic|native)(-wifi)?(-psram|-octal)?$")
  message(FATAL_ERROR "There is no variant \"${SPRITELET_VARIANT}\". "
                      "Give fast, classic or native; then -wifi; then -psram or -octal.")
endif()
if(NOT EXISTS "${SPRITELET_GENERATED}/interface.h")
  message(FATAL_ERROR "${SPRITELET_GENERATED} lacks the generated C files. "
                      "Build with \"spritelet flash\", or set SPRITELET_GENERATED.")
endif()

# Each word of the variant has a file of settings. ESP-IDF adds the file's twin for the chip.
string(REPLACE "-" ";" SPRITELET_WORDS "${SPRITELET_VARIANT}")
foreach(word common ${SPRITELET_WORDS})
  list(APPEND SDKCONFIG_DEFAULTS "${CMAKE_CURRENT_LIST_DIR}/config/${word}.defaults")
endforeach()

set(COMPONENTS
    main esp_adc esp_driver_dac esp_driver_gpio esp_driver_i2c esp_driver_i2s esp_driver_ledc
    esp_driver_spi esp_partition esp_timer esp_vfs_console nvs_flash pthread)
if(SPRITELET_VARIANT MATCHES "wifi")
  list(APPEND COMPONENTS esp_wifi)
endif()
if(SPRITELET_VARIANT MATCHES "psram|octal")
  list(APPEND COMPONENTS esp_psram)
endif()

# The flasher reads the version to tell whether the firmware on a board will do.
file(READ "${SPRITELET_GENERATED}/interface.h" interface)
string(REGEX MATCH "define CART_VERSION \\(([0-9]+)" _ "${interface}")
set(cart_version ${CMAKE_MATCH_1})
string(REGEX MATCH "define BOARD_VERSION \\(([0-9]+)" _ "${interface}")
set(PROJECT_VER "${cart_version}.${CMAKE_MATCH_1}-${SPRITELET_VARIANT}")

# Lets the core hand WAMR the game's memory, reserved first. The component has no setting for it.
set(WAMR_BUILD_ALLOC_WITH_USAGE 1)

include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(spritelet)
