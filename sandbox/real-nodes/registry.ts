import * as fs from 'node:fs';
import { createServer, type Server } from 'node:http';
import * as path from 'node:path';
import { pipeline } from 'node:stream';
import { gzipSync } from 'node:zlib';
import type { Kit } from './kit';

/**
 * A read-only image registry, not yet listening, that serves the kit's images as a mirror of every other registry.
 *
 * @param stalls by repository, the milliseconds for which its next download of a blob hangs
 */
export function createRegistry(
  { images, blobs }: Pick<Kit, 'images' | 'blobs'>, log: (line: string) => void, stalls = new Map<string, number>(),
): Server {
  return createServer((request, response) => {
    // A template has to download from somewhere, although no container boots from it.
    if (/^\/image\/\w+\/v[^/]+\/cloudstack-amd64\.raw\.gz$/.test(request.url ?? '')) {
      response.end(gzipSync(''));
      return;
    }
    const [, repository, kind, reference] = /^\/v2\/(.+)\/(manifests|blobs)\/([\w.:-]+)/.exec(request.url ?? '') ?? [];
    const held = images.filter((each) => each.repository === repository);
    const byDigest = /^sha256:\w+$/.test(reference);
    const image = held.find(({ tag = reference }) => byDigest || tag === reference);
    const digest = byDigest ? reference : image?.manifest.digest;
    const size = image && digest && fs.statSync(path.join(blobs, digest), { throwIfNoEntry: false })?.size;
    if (!image || !digest || !size) {
      const tags = held.flatMap(({ tag }) => tag ?? []).join(' and ');
      if (repository) log(`no image ${repository}:${reference}${tags && `, only ${tags}`}`);
      response.writeHead(404).end();
      return;
    }
    response.writeHead(200, {
      'Content-Type': kind === 'manifests' ? image.manifest.mediaType : 'application/octet-stream',
      'Content-Length': size,
      'Docker-Content-Digest': digest,
    });
    if (request.method === 'HEAD') {
      response.end();
      return;
    }
    const stall = kind === 'blobs' ? stalls.get(repository) : undefined;
    if (stall) stalls.delete(repository);
    response.flushHeaders();
    setTimeout(() => pipeline(fs.createReadStream(path.join(blobs, digest)), response, () => undefined), stall).unref();
  });
}
