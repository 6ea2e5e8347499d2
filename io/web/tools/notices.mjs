import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { POLICY_TAG } from "./policy.mjs";

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const section = (title, text) => `<h2>${escaped(title)}</h2>\n<pre>${escaped(text)}</pre>`;

function packageSection(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} is bundled but has no licence file`);
  return section(`${name} ${version}`, readFileSync(join(folder, licence), "utf8"));
}

/** Writes notices.html: the licences of the core's libraries, and of every npm package found in the bundle. */
export const notices = (coreNotices) => ({
  name: "notices",
  enforce: "post",
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((file) => file.moduleIds ?? []);
    const folders = new Set(modules.flatMap((id) => PACKAGE_FOLDER.exec(id) ?? []));
    const styles = Object.keys(bundle).find((name) => name.endsWith(".css"));
    const source = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
${POLICY_TAG}
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>refait: licence notices</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="${styles}">
<main class="licences">
<h1>Licence notices</h1>
<p><a href="./#settings">Back to refait</a></p>
${[...folders].sort().map(packageSection).join("\n")}
${section("Libraries in the core", readFileSync(coreNotices, "utf8"))}
</main>
</html>
`;
    this.emitFile({ type: "asset", fileName: "notices.html", source });
  },
});
