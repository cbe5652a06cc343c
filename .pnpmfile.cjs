const SOURCE = "@firefly/source";

/**
 * Drops the manifest fields and export conditions that work only in the checkout, since a tarball has no source files.
 */
function beforePacking({ scripts, devDependencies, ...manifest }) {
  if (!manifest.exports) return manifest;
  const builtExports = Object.entries(manifest.exports)
    .map(([subpath, { [SOURCE]: _source, ...conditions }]) => [subpath, conditions])
    .filter(([, conditions]) => conditions.default);
  return { ...manifest, exports: Object.fromEntries(builtExports) };
}

module.exports = { hooks: { beforePacking } };
