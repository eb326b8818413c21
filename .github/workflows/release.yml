# Builds the firmware for every chip and attaches it to a release, so that players need no ESP-IDF.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  firmware:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        chip: [esp32, esp32s3, esp32c3, esp32c6]
        variant: [fast, classic, fast-wifi, classic-wifi]
        include:
          - { chip: esp32, variant: fast-psram }
          - { chip: esp32, variant: fast-wifi-psram }
          - { chip: esp32s3, variant: fast-psram }
          - { chip: esp32s3, variant: fast-wifi-psram }
          - { chip: esp32s3, variant: fast-octal }
          - { chip: esp32s3, variant: fast-wifi-octal }
    env:
      FILE: spritelet-${{ matrix.chip }}-${{ matrix.variant }}.bin
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      # Espressif's image has no Node.
      - name: Generate the firmware's C sources
        run: >-
          node --import tsx --input-type=module --eval
          'import { generateFirmwareSources } from "./host/firmware/generate";
          await generateFirmwareSources("firmware/generated");'
      - uses: espressif/esp-idf-ci-action@v1.2.0
        with:
          esp_idf_version: v5.5
          target: ${{ matrix.chip }}
          path: firmware/esp32
          command: idf.py -DSPRITELET_VARIANT=${{ matrix.variant }} merge-bin
      - run: cp firmware/esp32/build/merged-binary.bin "$FILE"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FILE }}
          path: ${{ env.FILE }}
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: firmware
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Attach the firmware to the release
        run: |
          sha256sum spritelet-*.bin > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber SHA256SUMS spritelet-*.bin
