import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const DIST = fileURLToPath(new URL('../../dist/', import.meta.url));
const SUB_PATH = '/games/kibitz';

/** The built site on loopback, by default under a sub-path and with no special headers. */
export async function serveSite({ folder = SUB_PATH, headers = {} } = {}) {
  let files = sirv(DIST, { dev: true });
  const overrides = new Map();
  const requests = [];
  const server = createServer((request, response) => {
    response.setHeaders(new Headers(headers));
    if (!request.url.startsWith(`${folder}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(folder.length);
    requests.push(request.url);
    const [, answer = files] = [...overrides].find(([path]) => path.test(request.url)) ?? [];
    answer(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${folder}/`,
    requests,
    /** Serves another build, and none of the earlier one's files. */
    publish(build) {
      files = sirv(build, { dev: true });
    },
    /** Answers matching paths in its own way, until the returned function is called. */
    override(path, answer) {
      overrides.set(path, answer);
      return () => overrides.delete(path);
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
