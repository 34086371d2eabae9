const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
    {
        files: [".ci/**", "bench/**", "runner/**", "tests/**"],
        languageOptions: { sourceType: "commonjs", globals: globals.node },
    },
    // A reference is a plain script, as a submission is.
    { files: ["examples/**"], languageOptions: { sourceType: "script" } },
    // Browser tests hand functions to the page.
    { files: ["report/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
];
