import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { REPOSITORY } from "../harness/install";
import { expectSameNames } from "./compare";
import { getPage, listFiles, PAGES } from "./page";

const listRelativeLinks = ({ links }) => links.filter((link) => !URL.canParse(link));

test.each(PAGES)("the links in $path resolve", (sourcePage) => {
  const broken = listRelativeLinks(sourcePage).filter((link) => {
    const [file, anchor] = link.split("#");
    const path = file ? join(dirname(sourcePage.path), file) : sourcePage.path;
    return !existsSync(join(REPOSITORY, path)) || (anchor && !getPage(path).anchors.includes(anchor));
  });

  expect(broken).toEqual([]);
});

test("the README links to every page", () => {
  const isPage = (path) => /^docs\/[^#]*\.md$/.test(path);

  expectSameNames("README.md", getPage("README.md").links.filter(isPage), listFiles("docs").filter(isPage));
});

test("the workflows page lists every example", () => {
  const linked = getPage("docs/workflows.md").links.flatMap((link) => link.match(/examples\/.*/) ?? []);

  expectSameNames("docs/workflows.md#examples", linked, listFiles("examples"));
});

test("the architecture lists every package, and each library has a README", () => {
  const libraries = listFiles("packages");

  expectSameNames(
    "docs/architecture.md#packages",
    getPage("docs/architecture.md").listCodeSpans("Directory"),
    [...listFiles("apps"), ...libraries],
  );
  expect(libraries.filter((directory) => !existsSync(join(REPOSITORY, directory, "README.md")))).toEqual([]);
});
