import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["bundled"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    files: ["src/**"],
    plugins: { "react-hooks": hooks },
    // The plugin's other rules are for React's compiler, which Preact does not have.
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    files: ["tests/**", "*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
