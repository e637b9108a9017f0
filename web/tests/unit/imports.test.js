import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { test } from "node:test";
import typescript from "typescript";

const FOLDER = join(import.meta.dirname, "../../page/js");
/** Lowest first. */
const LAYERS = `engine model text storage input views app.js scenes opening photo dialogs
  controls.js main.js`.split(/\s+/);

/** For each file, those that it imports: for their code, on demand, or for their types alone. */
const IMPORTS = new Map(
  readdirSync(FOLDER, { recursive: true })
    .filter((file) => file.endsWith(".js"))
    .map((file) => {
      const name = file.replaceAll(sep, "/");
      const code = readFileSync(join(FOLDER, file), "utf8")
        .replace(/\/\*\* @(import .*?) \*\//g, "$1;")
        .replace(/\/\*\*[^]*?\*\//g, (comment) => comment.match(/import\(".*?"\)/g) ?? "");
      const { importedFiles } = typescript.preProcessFile(code, true, true);
      return [name, importedFiles.map(({ fileName }) => posix.join(name, "..", fileName))];
    }),
);

test("no module imports one above it", () => {
  const layerOf = (file) => LAYERS.indexOf(file.split("/")[0]);
  assert.ok(IMPORTS.get("scenes/play.js").includes("app.js"), "imports of types are seen");
  for (const [file, imported] of IMPORTS) {
    assert.ok(layerOf(file) >= 0, `${file} is in no layer`);
    for (const other of imported) assert.ok(layerOf(other) <= layerOf(file), `${file}: ${other}`);
  }
});

test("no modules import each other in a circle", () => {
  const cleared = new Set();
  const visit = (file, path) => {
    assert.ok(!path.includes(file), [...path, file].join(" > "));
    if (!cleared.has(file)) IMPORTS.get(file)?.forEach((other) => visit(other, [...path, file]));
    cleared.add(file);
  };
  for (const file of IMPORTS.keys()) visit(file, []);
});
