dependencies:
  idf: "~5.5.0"
  espressif/wasm-micro-runtime: "~2.4.0"
