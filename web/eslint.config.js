import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["js/**", "retry.js", "single.js"], languageOptions: { globals: globals.browser } },
  { files: ["js/snapshot-worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["sw.js"], languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, RELEASE: "readonly" } } },
  { files: ["tools/**"], languageOptions: { globals: globals.nodeBuiltin } },
];
