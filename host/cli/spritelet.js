#!/usr/bin/env node
import "../register-typescript.js";

await import("./main.ts");
