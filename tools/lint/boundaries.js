import path from "node:path";

const ROOT = path.resolve(import.meta.dirname, "../..");
const PURE = /^module\/(engine|rulesets|formats|api-types|rules)(\/|\.ts$|\.js$|$)/;
/** Libraries that touch no clock, no randomness and no host. */
const PURE_PACKAGES = new Set(["valibot", "dequal", "@sindresorhus/fnv1a", "jsep"]);

/** The folders and files of `module/`, lowest first. Each imports only from those before it. */
const LAYERS = [
  ...["engine", "rulesets", "formats", "api-types", "rules"],
  ...["constants", "compat", "settings"],
  ...["data", "text", "dice", "cards", "writer", "flows", "ui"],
  ...["documents", "migrations", "api", "ordeal"],
];

/** The same inside `module/engine`, where an import of types alone may point either way. */
const ENGINE_LAYERS = ["model", "derive", "rolls", "commands", "actions", "index"];

const fromRoot = (file) => path.relative(ROOT, file).replaceAll(path.sep, "/");
const isIn = (folder, file) => file === folder || file.startsWith(`${folder}/`);
const isIndexOf = (folder, file) => file.replace(/\/(index(\.[jt]s)?)?$/, "") === folder;
const rulesetOf = (file) => /^module\/rulesets\/(?!shared\/)([^/]+)\//.exec(file)?.[1];

/** Where a file stands among the layers of a folder, or -1 if it is in none. An import of the folder means its index. */
function layerOf(file, folder, layers) {
  if (!isIn(folder, file)) return -1;
  const [name] = path.posix.relative(folder, file).split(/[/.]/);
  return layers.indexOf(name || "index");
}

function pointsUp(importer, target, folder, layers) {
  const from = layerOf(importer, folder, layers);
  return from !== -1 && layerOf(target, folder, layers) > from;
}

/** A file in no layer would escape the rule. Declaration files only tell the compiler about types. */
function isOutsideLayers(file) {
  if (file.endsWith(".d.ts")) return false;
  if (isIn("module/engine", file)) return layerOf(file, "module/engine", ENGINE_LAYERS) === -1;
  return isIn("module", file) && layerOf(file, "module", LAYERS) === -1;
}

/** The id of the message for the boundary that an import crosses, if it crosses one. */
function crossing(importer, specifier, isTypeOnly) {
  if (!specifier.startsWith(".")) {
    return PURE.test(importer) && !PURE_PACKAGES.has(specifier.replace(/\/lite$/, "")) ? "impure" : undefined;
  }
  const target = path.posix.join(path.posix.dirname(importer), specifier);
  // An error's English message is the text that its translations stand for, and is kept in one place.
  if (isIn("lang/en/errors", target)) return undefined;
  if (isIn("module", importer) && isIn("preview", target)) return "preview";
  if (PURE.test(importer) && !PURE.test(target)) return "impure";
  if (isIn("module/engine", importer) && !isIn("module/engine", target)) return "engine";
  if (pointsUp(importer, target, "module", LAYERS)) return "layer";
  if (!isTypeOnly && pointsUp(importer, target, "module/engine", ENGINE_LAYERS)) return "engineLayer";
  if (!isIn("module/rulesets", target) || isIndexOf("module/rulesets", target)) return undefined;
  if (!isIn("module/rulesets", importer)) return "ruleset";

  const own = rulesetOf(importer);
  const other = rulesetOf(target);
  return own && other && own !== other && !isIndexOf(`module/rulesets/${other}`, target) ? "internals" : undefined;
}

/** Keeps imports pointing one way. It resolves paths, so the depth of a file does not matter. */
export const boundaries = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      preview: "The system must not know about the preview.",
      impure: "The engine, the rulesets and the formats import only each other and pure libraries.",
      engine: "The engine must not know about any ruleset.",
      layer: `A part of module/ imports only from those before it: ${LAYERS.join(", ")}.`,
      engineLayer: `A part of the engine imports code only from those before it: ${ENGINE_LAYERS.join(", ")}.`,
      noLayer: "This file is in none of the layers that tools/lint/boundaries.js lists.",
      ruleset: "Reach a ruleset through module/rulesets/index.ts, so that no other code depends on which it is.",
      internals: "Import another ruleset through its index.",
    },
  },
  create(context) {
    const importer = fromRoot(context.filename);
    const check = ({ type, source, importKind, exportKind }) => {
      const isTypeOnly = type === "TSImportType" || importKind === "type" || exportKind === "type";
      // A template is judged by its fixed start.
      const specifier = source?.value ?? source?.quasis?.[0].value.cooked;
      const messageId = typeof specifier === "string" && crossing(importer, specifier, isTypeOnly);
      if (messageId) context.report({ node: source, messageId });
    };
    return {
      Program(node) {
        if (isOutsideLayers(importer)) context.report({ node, messageId: "noLayer" });
      },
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
