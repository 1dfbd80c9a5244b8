/**
 * Ends the process, with the cause, on a Node that the workspace's tools refuse. Nothing is
 * installed yet, so the range is read here: `^MAJOR.MINOR` and `>=MAJOR`, joined by `||`.
 * @param {string} range
 * @returns {void}
 */
export function checkNodeVersion(range) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const allowed = [...range.matchAll(/(\^|>=)(\d+)(?:\.(\d+))?/g)];
  const fits = allowed.some(([, kind, least, leastMinor = 0]) =>
    major === Number(least) ? minor >= Number(leastMinor) : kind === '>=' && major > Number(least),
  );
  if (fits) return;
  console.error(
    `Building Kibitz needs Node ${range}, and this is Node ${process.versions.node}. ` +
      'Install the current LTS release from https://nodejs.org.',
  );
  process.exit(1);
}
