import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { boundaries } from "./tools/lint/boundaries.js";

export default defineConfig(
  globalIgnores(["dist", ".cache", ".preview"]),
  js.configs.recommended,
  ts.configs.strict,
  {
    // Comments cannot switch a rule off; one that tries is a warning, and `npm run lint` allows none.
    linterOptions: { noInlineConfig: true },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-new-func": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "VariableDeclarator[id.type='ArrayPattern'][id.elements.length>1] > ArrayExpression.init",
          message: "Give each variable its own declaration.",
        },
      ],
      "@typescript-eslint/ban-ts-comment": ["error", { "ts-expect-error": true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry's types are configured by merging into namespaces and interfaces.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
    },
  },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts"],
    ignores: ["test/**"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  { files: ["test/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  {
    files: ["{module,packs,preview,tools}/**/*.ts"],
    plugins: { ordeal: { rules: { boundaries } } },
    rules: { "ordeal/boundaries": "error" },
  },
  {
    files: ["module/{rules,api-types}.ts", "module/{engine,rulesets,formats}/**/*.ts"],
    languageOptions: { parserOptions: { lib: ["es2023"] } },
    rules: {
      // Only the language's own globals are declared here, which shuts out Foundry, the DOM, timers and crypto.
      "no-undef": ["error", { typeof: true }],
      "no-restricted-globals": [
        "error",
        { name: "Date", message: "Time reaches the rules as a command." },
        { name: "globalThis", message: "The rules read nothing from their host." },
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "The rules roll no dice: return a prompt." },
        { object: "Intl", property: "DateTimeFormat", message: "Time reaches the rules as a command." },
      ],
    },
  },
);
