import js from "@eslint/js";
import typescript from "typescript-eslint";

const globals = ["process", "fetch", "URL", "URLSearchParams", "setTimeout", "Buffer", "document"];

export default typescript.config(js.configs.recommended, ...typescript.configs.strict, {
  files: ["tests/**"],
  languageOptions: { globals: Object.fromEntries(globals.map((name) => [name, "readonly"])) },
});
